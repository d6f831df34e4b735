import { Body, Controller } from '@nestjs/common';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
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
import { AdjustInput, EndInput, JoinInput, StartInput } from './encounter.input';
import { CommandResultView } from './encounter.view';
import { EncountersService } from './encounters.service';
import { HarmInput } from './harm.input';
import { Command, type CommandMethods, Id, params, section, Tagged } from './routes';
import {
  BoardInput,
  ChaseInput,
  DisembarkInput,
  DriveInput,
  RamInput,
  ShieldsInput,
} from './vehicle-command.input';

type Result = Promise<CommandResultView>;

@Controller()
export class CommandsController implements CommandMethods {
  constructor(private readonly encounters: EncountersService) {}

  @Command('start')
  startEncounter(@Who() caller: Caller, @Id() id: string, @Body() input: StartInput): Result {
    return this.encounters.start(caller, id, input);
  }

  @Command('declare')
  declare(@Who() caller: Caller, @Id() id: string, @Body() input: DeclareInput): Result {
    return this.encounters.send(caller, id, 'declare', input);
  }

  @Command('attack')
  attack(@Who() caller: Caller, @Id() id: string, @Body() input: AttackInput): Result {
    return this.encounters.send(caller, id, 'attack', input);
  }

  @Command('cast')
  cast(@Who() caller: Caller, @Id() id: string, @Body() input: CastInput): Result {
    return this.encounters.send(caller, id, 'cast', input);
  }

  @Command('defend')
  defend(@Who() caller: Caller, @Id() id: string, @Body() input: DefendInput): Result {
    return this.encounters.send(caller, id, 'defend', input);
  }

  @Command('move')
  move(@Who() caller: Caller, @Id() id: string, @Body() input: MoveInput): Result {
    return this.encounters.send(caller, id, 'move', input);
  }

  @Command('drive')
  drive(@Who() caller: Caller, @Id() id: string, @Body() input: DriveInput): Result {
    return this.encounters.send(caller, id, 'drive', input);
  }

  @Command('ram')
  ram(@Who() caller: Caller, @Id() id: string, @Body() input: RamInput): Result {
    return this.encounters.send(caller, id, 'ram', input);
  }

  @Command('shields')
  setShields(@Who() caller: Caller, @Id() id: string, @Body() input: ShieldsInput): Result {
    return this.encounters.send(caller, id, 'shields', input);
  }

  @Command('chase')
  chase(@Who() caller: Caller, @Id() id: string, @Body() input: ChaseInput): Result {
    return this.encounters.send(caller, id, 'chase', input);
  }

  @Command('board')
  board(@Who() caller: Caller, @Id() id: string, @Body() input: BoardInput): Result {
    return this.encounters.send(caller, id, 'board', input);
  }

  @Command('disembark')
  disembark(@Who() caller: Caller, @Id() id: string, @Body() input: DisembarkInput): Result {
    return this.encounters.send(caller, id, 'disembark', input);
  }

  @Command('reload')
  reload(@Who() caller: Caller, @Id() id: string, @Body() input: ReloadInput): Result {
    return this.encounters.send(caller, id, 'reload', input);
  }

  @Command('act')
  act(@Who() caller: Caller, @Id() id: string, @Body() input: ActInput): Result {
    return this.encounters.act(caller, id, input);
  }

  @Command('delay')
  delay(@Who() caller: Caller, @Id() id: string, @Body() input: DelayInput): Result {
    return this.encounters.send(caller, id, 'delay', input);
  }

  @Command('trigger')
  trigger(@Who() caller: Caller, @Id() id: string, @Body() input: TriggerInput): Result {
    return this.encounters.send(caller, id, 'trigger', input);
  }

  @Command('respond')
  respond(@Who() caller: Caller, @Id() id: string, @Body() input: RespondInput): Result {
    return this.encounters.send(caller, id, 'respond', input);
  }

  @Command('end-turn')
  endTurn(@Who() caller: Caller, @Id() id: string, @Body() input: EndTurnInput): Result {
    return this.encounters.send(caller, id, 'end-turn', input);
  }

  @Command('combine')
  combineAttacks(@Who() caller: Caller, @Id() id: string, @Body() input: CombineInput): Result {
    return this.encounters.send(caller, id, 'combine', input);
  }

  @Command('spend')
  spendInFight(@Who() caller: Caller, @Id() id: string, @Body() input: FightSpendInput): Result {
    return this.encounters.send(caller, id, 'spend', input);
  }

  @Command('harm')
  harm(@Who() caller: Caller, @Id() id: string, @Body() input: HarmInput): Result {
    return this.encounters.send(caller, id, 'harm', input);
  }

  @Command('join')
  joinEncounter(@Who() caller: Caller, @Id() id: string, @Body() input: JoinInput): Result {
    return this.encounters.join(caller, id, input);
  }

  @Command('leave')
  leaveEncounter(@Who() caller: Caller, @Id() id: string, @Body() input: CombatantInput): Result {
    return this.encounters.send(caller, id, 'leave', input);
  }

  @Command('adjust')
  adjust(@Who() caller: Caller, @Id() id: string, @Body() input: AdjustInput): Result {
    return this.encounters.send(caller, id, 'adjust', input);
  }

  @Command('undo')
  undo(@Who() caller: Caller, @Id() id: string): Result {
    return this.encounters.send(caller, id, 'undo', {});
  }

  @Command('end')
  endEncounter(@Who() caller: Caller, @Id() id: string, @Body() input: EndInput): Result {
    return this.encounters.send(caller, id, 'end', input);
  }

  @Operation({
    id: 'doMove',
    route: 'POST /v1/encounters/{id}/do',
    section,
    summary: 'Send an item of `available` by its id',
    description:
      'An id is short enough for a chat button. Once the encounter has changed, or from someone who is ' +
      'not offered it, the answer is 409 `stale-move`. The log holds the command that the id stood for, ' +
      'so the typed client checks a move’s dice but cannot compare its fields.',
    access: 'player',
    params,
    answers: CommandResultView,
    versioned: true,
    examples: { 'With an id from `available`': { move: '3-5be01c9a47d2f8' } },
  })
  @Tagged()
  doMove(@Who() caller: Caller, @Id() id: string, @Body() input: DoInput): Result {
    return this.encounters.doMove(caller, id, input);
  }
}
