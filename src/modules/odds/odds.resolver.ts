import { Args, Context, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import type { GraphQLContext } from '../../platform/graphql/context';
import { IdArg } from '../../platform/graphql/id-arg';
import { AttackOddsParams, AttackOddsView } from './attack-odds.dto';
import { AttackOddsService } from './attack-odds.service';
import { ContestOddsParams, DamageOddsParams, OddsParams } from './odds.params';
import { OddsService } from './odds.service';
import { ContestOddsView, DamageOddsView, OddsView } from './odds.view';
import { SimulationInput, SimulationView } from './simulation.dto';
import { SimulationsService } from './simulations.service';

@Resolver()
export class OddsResolver {
  constructor(
    private readonly oddsService: OddsService,
    private readonly attacks: AttackOddsService,
    private readonly simulations: SimulationsService,
  ) {}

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

  @Query(() => AttackOddsView)
  attackOdds(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args() params: AttackOddsParams,
  ): Promise<AttackOddsView> {
    return this.attacks.attack(caller, id, params);
  }

  @Query(() => SimulationView)
  simulate(
    @Who() caller: Caller,
    @Args('input') input: SimulationInput,
    @Context() context: GraphQLContext,
  ): Promise<SimulationView> {
    return this.simulations.simulate(caller, input, context.isAbandoned);
  }
}
