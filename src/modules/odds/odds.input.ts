import { Input } from '../../platform/shapes';
import { AttackOddsParams } from './attack-odds.dto';
import { ChartParams, ContestOddsParams, DamageOddsParams, OddsParams } from './odds.params';

// Each body has exactly the fields of the query string that it stands in for.

@Input('OddsInput')
export class OddsInput extends OddsParams {}

@Input('ContestOddsInput')
export class ContestOddsInput extends ContestOddsParams {}

@Input('DamageOddsInput')
export class DamageOddsInput extends DamageOddsParams {}

@Input('ChartInput')
export class ChartInput extends ChartParams {}

@Input('AttackOddsInput')
export class AttackOddsInput extends AttackOddsParams {}
