import { ApiProperty } from '@nestjs/swagger';
import { Decimal, Flag, Int, Name, Nested, OneOf, Params, Text, View } from '../../platform/shapes';
import { RANGES } from '../../rules/rulesets/range';
import { ModifierView } from '../dice/roll.view';
import { withAttackFields } from '../encounters/attack.input';
import { MAX_ACTIONS } from '../encounters/command.input';
import { DescribedRollView, WoundChanceView } from './odds.view';

const nullable = { nullable: true };

@Params()
export class AttackOddsParams extends withAttackFields(Object) {
  @Name('An id or a name.', { example: 'Bandit' }) target!: string;

  @Int('As if the attacker had declared this many actions.', { min: 1, max: MAX_ACTIONS, optional: true })
  actions?: number;

  @Int('Points that the target spends on its `defense`.', { min: 0, max: 100, optional: true })
  defenseCharacterPoints?: number;

  @Flag('Whether the target doubles its `defense`.', { optional: true }) defenseFatePoint?: boolean;
}

@View('AttackChances', 'Null stands for what would give away a hidden sheet or a secret roll.')
export class AttackChancesView {
  @Decimal('The chance to hit, from 0 to 1.', nullable) hit!: number | null;
  @Nested(
    () => WoundChanceView,
    'The target’s level afterwards, misses included. For a vehicle, harm to those aboard is left out.',
    {
      list: true,
      nullable: true,
    },
  )
  outcomes!: readonly WoundChanceView[] | null;
  @Decimal(
    'The chance that the target cannot act afterwards, counting any roll to stay conscious. For a vehicle, that it is destroyed.',
    nullable,
  )
  out!: number | null;
  @Decimal('Misses included. Only in a game with hit points or Body Points.', nullable) meanHitPointsLost!:
    number | null;
  @Decimal(
    'Only for a vehicle: the chance that it loses anything. In Mini Six a part may be hit while the level stays.',
    nullable,
  )
  damaged!: number | null;
  @Decimal('The chance that the target’s shields drop. Null where none meet the attack.', nullable)
  shieldsDrop!: number | null;
  @Decimal('Only for a tractor beam: the chance that it hits and takes hold.', nullable) caught!:
    number | null;
}

@View('AttackAlternative', 'The same attack, with one thing changed.')
export class AlternativeView extends AttackChancesView {
  @Text('`character-point` or `hero-point` for one more, `fate-point`, `luck`, or a defense such as `dodge`.')
  change!: string;
  @Text('The id of the combatant whose choice it is.') combatant!: string;
}

@View('AttackOdds', 'The exact odds of one attack, if nobody spends a point after seeing a roll.')
export class AttackOddsView extends AttackChancesView {
  @Text('The encounter’s id.') encounter!: string;
  @Text('The attacker’s id.') attacker!: string;
  @Text('The target’s id.') target!: string;
  @Text('The weapon’s name.') weapon!: string;
  @Text('The id of the vehicle that the weapon is mounted on.', nullable) from!: string | null;
  @Decimal('With several `guns`: the chance that they fire as one. The other figures allow for it.', nullable)
  linked!: number | null;
  @Decimal(
    'The chance of a pilot who fires to keep control. Null without that roll, or if the vehicle is hidden.',
    nullable,
  )
  keepsControl!: number | null;
  // Without a name of its own, orval gives this set the name that it gives the operation's parameter.
  @ApiProperty({ enum: [...RANGES], enumName: 'AttackRange' })
  @OneOf(RANGES, 'The range of the attack.')
  range!: string;
  @Text('The defense that the question named, unless the target already keeps it up.', nullable) defense!:
    string | null;
  @Nested(() => DescribedRollView, 'The roll to hit. Null where luck buys the success.', nullable)
  roll!: DescribedRollView | null;
  @Int('Null where it hangs on a defense that is yet to be rolled, or is secret.', nullable) targetNumber!:
    number | null;
  @Nested(() => ModifierView, 'The parts that add up to `targetNumber`, starting with its base.', {
    list: true,
    nullable: true,
  })
  targetReasons!: readonly ModifierView[] | null;
  @Flag(
    'Whether anything is kept from the caller. For a hidden target, `hit` is the chance against an ordinary one, with the conditions and the dodge that the table has seen. A hidden vehicle is taken to be the attacker’s size, and a hidden pilot’s dodge is not listed. Every figure is null against a secret dodge or spell, or a hidden sheet’s static defense.',
  )
  hidden!: boolean;
  @Nested(() => AlternativeView, 'What each point and each defense at hand would change.', { list: true })
  alternatives!: readonly AlternativeView[];
  @Text('One line for a chat window.') text!: string;
  @Text(
    'A line for the whole table. It has figures only if every sheet behind them is open, and no combatant is secret.',
  )
  publicText!: string;
}
