import { Args, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { ContestOddsParams, DamageOddsParams, OddsParams } from './odds.params';
import { OddsService } from './odds.service';
import { ContestOddsView, DamageOddsView, OddsView } from './odds.view';

@Resolver()
export class OddsResolver {
  constructor(private readonly oddsService: OddsService) {}

  @Query(() => OddsView)
  odds(@Who() caller: Caller, @Args() params: OddsParams): Promise<OddsView> {
    return this.oddsService.check(caller, params);
  }

  @Query(() => ContestOddsView)
  contestOdds(@Who() caller: Caller, @Args() params: ContestOddsParams): Promise<ContestOddsView> {
    return this.oddsService.contest(caller, params);
  }

  @Query(() => DamageOddsView)
  damageOdds(@Who() caller: Caller, @Args() params: DamageOddsParams): Promise<DamageOddsView> {
    return this.oddsService.damage(caller, params);
  }
}
