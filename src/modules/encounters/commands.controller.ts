import { Body, Controller } from '@nestjs/common';
import { Who, type Caller } from '../../platform/auth/caller';
import { CastInput } from './cast.input';
import {
  ActInput,
  AttackInput,
  CombatantInput,
  DeclareInput,
  DefendInput,
  DelayInput,
  EndTurnInput,
  MoveInput,
  ReloadInput,
  RespondInput,
  TriggerInput,
} from './command.input';
import { AdjustInput, JoinInput, StartInput } from './encounter.input';
import type { CommandResultView } from './encounter.view';
import { EncountersService } from './encounters.service';
import { Command, Id, type CommandMethods } from './routes';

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
  endEncounter(@Who() caller: Caller, @Id() id: string): Result {
    return this.encounters.send(caller, id, 'end', {});
  }
}
