import { Args, Info, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { GraphQLResolveInfo } from 'graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import { selects } from '../../platform/graphql/selects';
import type { Page } from '../../platform/http/pagination';
import { isProblem } from '../../platform/problems/problem';
import { CURRENT } from '../../rules/commands/encounter/rules';
import { AttackInput, CombineInput } from './attack.input';
import { CastInput } from './cast.input';
import {
  ActInput,
  CombatantInput,
  DeclareInput,
  DefendInput,
  DelayInput,
  DoInput,
  EndTurnInput,
  FightSpendInput,
  MoveInput,
  ReloadInput,
  RespondInput,
  TriggerInput,
} from './command.input';
import {
  AdjustInput,
  DeleteEncounterParams,
  EncounterChangesInput,
  EncountersParams,
  EndInput,
  JoinInput,
  NewEncounterInput,
  StartInput,
} from './encounter.input';
import { CommandResultView, EncounterList, EncounterView } from './encounter.view';
import { EncountersService } from './encounters.service';
import { HarmInput } from './harm.input';
import type { CommandMethods } from './routes';
import {
  BoardInput,
  ChaseInput,
  DisembarkInput,
  DriveInput,
  RamInput,
  ShieldsInput,
} from './vehicle-command.input';

type Result = Promise<CommandResultView>;

const Input = (): ParameterDecorator => Args('input');
const OptionalInput = (): ParameterDecorator => Args('input', { nullable: true });

@Resolver()
export class EncountersResolver implements CommandMethods {
  constructor(private readonly service: EncountersService) {}

  @Mutation(() => EncounterView)
  createEncounter(@Who() caller: Caller, @Input() input: NewEncounterInput): Promise<EncounterView> {
    return this.service.create(caller, input);
  }

  @Mutation(() => EncounterView)
  updateEncounter(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Input() input: EncounterChangesInput,
  ): Promise<EncounterView> {
    return this.service.update(caller, id, input);
  }

  @Mutation(() => Boolean)
  async deleteEncounter(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args() params: DeleteEncounterParams,
  ): Promise<boolean> {
    await this.service.delete(caller, id, params);
    return true;
  }

  @Query(() => EncounterList.connection)
  encounters(
    @Who() caller: Caller,
    @Args() params: EncountersParams,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Page<EncounterView>> {
    return this.service.list(caller, params, selects(info, 'available'));
  }

  @Query(() => EncounterView, {
    description:
      'Read an encounter. In place of `id: "current"`, which fails while there is none, use `currentEncounter`.',
  })
  encounter(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Info() info: GraphQLResolveInfo,
  ): Promise<EncounterView> {
    return this.service.get(caller, id, selects(info, 'available'));
  }

  @Query(() => EncounterView, {
    nullable: true,
    description: 'The encounter that `current` means, or null if none is unfinished.',
  })
  async currentEncounter(
    @Who() caller: Caller,
    @Info() info: GraphQLResolveInfo,
  ): Promise<EncounterView | null> {
    try {
      return await this.encounter(caller, CURRENT, info);
    } catch (error) {
      if (isProblem(error) && error.code === 'no-such-encounter') return null;
      throw error;
    }
  }

  @Mutation(() => CommandResultView)
  startEncounter(@Who() caller: Caller, @IdArg() id: string, @OptionalInput() input: StartInput): Result {
    return this.service.start(caller, id, input);
  }

  @Mutation(() => CommandResultView)
  declare(@Who() caller: Caller, @IdArg() id: string, @Input() input: DeclareInput): Result {
    return this.service.send(caller, id, 'declare', input);
  }

  @Mutation(() => CommandResultView)
  attack(@Who() caller: Caller, @IdArg() id: string, @Input() input: AttackInput): Result {
    return this.service.send(caller, id, 'attack', input);
  }

  @Mutation(() => CommandResultView)
  cast(@Who() caller: Caller, @IdArg() id: string, @Input() input: CastInput): Result {
    return this.service.send(caller, id, 'cast', input);
  }

  @Mutation(() => CommandResultView)
  defend(@Who() caller: Caller, @IdArg() id: string, @Input() input: DefendInput): Result {
    return this.service.send(caller, id, 'defend', input);
  }

  @Mutation(() => CommandResultView)
  move(@Who() caller: Caller, @IdArg() id: string, @OptionalInput() input: MoveInput): Result {
    return this.service.send(caller, id, 'move', input);
  }

  @Mutation(() => CommandResultView)
  drive(@Who() caller: Caller, @IdArg() id: string, @OptionalInput() input: DriveInput): Result {
    return this.service.send(caller, id, 'drive', input);
  }

  @Mutation(() => CommandResultView)
  ram(@Who() caller: Caller, @IdArg() id: string, @Input() input: RamInput): Result {
    return this.service.send(caller, id, 'ram', input);
  }

  @Mutation(() => CommandResultView)
  setShields(@Who() caller: Caller, @IdArg() id: string, @OptionalInput() input: ShieldsInput): Result {
    return this.service.send(caller, id, 'shields', input);
  }

  @Mutation(() => CommandResultView)
  chase(@Who() caller: Caller, @IdArg() id: string, @OptionalInput() input: ChaseInput): Result {
    return this.service.send(caller, id, 'chase', input);
  }

  @Mutation(() => CommandResultView)
  board(@Who() caller: Caller, @IdArg() id: string, @Input() input: BoardInput): Result {
    return this.service.send(caller, id, 'board', input);
  }

  @Mutation(() => CommandResultView)
  disembark(@Who() caller: Caller, @IdArg() id: string, @OptionalInput() input: DisembarkInput): Result {
    return this.service.send(caller, id, 'disembark', input);
  }

  @Mutation(() => CommandResultView)
  reload(@Who() caller: Caller, @IdArg() id: string, @OptionalInput() input: ReloadInput): Result {
    return this.service.send(caller, id, 'reload', input);
  }

  @Mutation(() => CommandResultView)
  act(@Who() caller: Caller, @IdArg() id: string, @Input() input: ActInput): Result {
    return this.service.act(caller, id, input);
  }

  @Mutation(() => CommandResultView)
  delay(@Who() caller: Caller, @IdArg() id: string, @Input() input: DelayInput): Result {
    return this.service.send(caller, id, 'delay', input);
  }

  @Mutation(() => CommandResultView)
  trigger(@Who() caller: Caller, @IdArg() id: string, @OptionalInput() input: TriggerInput): Result {
    return this.service.send(caller, id, 'trigger', input);
  }

  @Mutation(() => CommandResultView)
  respond(@Who() caller: Caller, @IdArg() id: string, @Input() input: RespondInput): Result {
    return this.service.send(caller, id, 'respond', input);
  }

  @Mutation(() => CommandResultView)
  endTurn(@Who() caller: Caller, @IdArg() id: string, @OptionalInput() input: EndTurnInput): Result {
    return this.service.send(caller, id, 'end-turn', input);
  }

  @Mutation(() => CommandResultView)
  combineAttacks(@Who() caller: Caller, @IdArg() id: string, @Input() input: CombineInput): Result {
    return this.service.send(caller, id, 'combine', input);
  }

  @Mutation(() => CommandResultView)
  spendInFight(@Who() caller: Caller, @IdArg() id: string, @Input() input: FightSpendInput): Result {
    return this.service.send(caller, id, 'spend', input);
  }

  @Mutation(() => CommandResultView)
  harm(@Who() caller: Caller, @IdArg() id: string, @Input() input: HarmInput): Result {
    return this.service.send(caller, id, 'harm', input);
  }

  @Mutation(() => CommandResultView)
  joinEncounter(@Who() caller: Caller, @IdArg() id: string, @Input() input: JoinInput): Result {
    return this.service.join(caller, id, input);
  }

  @Mutation(() => CommandResultView)
  leaveEncounter(@Who() caller: Caller, @IdArg() id: string, @OptionalInput() input: CombatantInput): Result {
    return this.service.send(caller, id, 'leave', input);
  }

  @Mutation(() => CommandResultView)
  adjust(@Who() caller: Caller, @IdArg() id: string, @Input() input: AdjustInput): Result {
    return this.service.send(caller, id, 'adjust', input);
  }

  @Mutation(() => CommandResultView)
  undo(@Who() caller: Caller, @IdArg() id: string): Result {
    return this.service.send(caller, id, 'undo', {});
  }

  @Mutation(() => CommandResultView)
  endEncounter(@Who() caller: Caller, @IdArg() id: string, @OptionalInput() input: EndInput): Result {
    return this.service.send(caller, id, 'end', input);
  }

  @Mutation(() => CommandResultView)
  doMove(@Who() caller: Caller, @IdArg() id: string, @Input() input: DoInput): Result {
    return this.service.doMove(caller, id, input);
  }
}
