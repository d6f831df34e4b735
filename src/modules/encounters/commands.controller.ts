import { Body, Controller } from '@nestjs/common';
import { type Caller, Who } from '../../platform/auth/caller';
import { COMMANDS } from '../../rules/commands/encounter';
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
import { Command, Id } from './routes';

type Result = Promise<CommandResultView>;

@Controller()
export class CommandsController {
  constructor(private readonly encounters: EncountersService) {}

  @Command('start')
  start(@Who() caller: Caller, @Id() id: string, @Body() input: StartInput): Result {
    return this.encounters.start(caller, id, input);
  }

  @Command('declare')
  declare(@Who() caller: Caller, @Id() id: string, @Body() input: DeclareInput): Result {
    return this.encounters.send(caller, id, COMMANDS.declare, input);
  }

  @Command('attack')
  attack(@Who() caller: Caller, @Id() id: string, @Body() input: AttackInput): Result {
    return this.encounters.send(caller, id, COMMANDS.attack, input);
  }

  @Command('defend')
  defend(@Who() caller: Caller, @Id() id: string, @Body() input: DefendInput): Result {
    return this.encounters.send(caller, id, COMMANDS.defend, input);
  }

  @Command('move')
  move(@Who() caller: Caller, @Id() id: string, @Body() input: MoveInput): Result {
    return this.encounters.send(caller, id, COMMANDS.move, input);
  }

  @Command('reload')
  reload(@Who() caller: Caller, @Id() id: string, @Body() input: ReloadInput): Result {
    return this.encounters.send(caller, id, COMMANDS.reload, input);
  }

  @Command('act')
  act(@Who() caller: Caller, @Id() id: string, @Body() input: ActInput): Result {
    return this.encounters.act(caller, id, input);
  }

  @Command('delay')
  delay(@Who() caller: Caller, @Id() id: string, @Body() input: DelayInput): Result {
    return this.encounters.send(caller, id, COMMANDS.delay, input);
  }

  @Command('trigger')
  trigger(@Who() caller: Caller, @Id() id: string, @Body() input: TriggerInput): Result {
    return this.encounters.send(caller, id, COMMANDS.trigger, input);
  }

  @Command('respond')
  respond(@Who() caller: Caller, @Id() id: string, @Body() input: RespondInput): Result {
    return this.encounters.send(caller, id, COMMANDS.respond, input);
  }

  @Command('end-turn')
  endTurn(@Who() caller: Caller, @Id() id: string, @Body() input: EndTurnInput): Result {
    return this.encounters.send(caller, id, COMMANDS['end-turn'], input);
  }

  @Command('join')
  join(@Who() caller: Caller, @Id() id: string, @Body() input: JoinInput): Result {
    return this.encounters.join(caller, id, input);
  }

  @Command('leave')
  leave(@Who() caller: Caller, @Id() id: string, @Body() input: CombatantInput): Result {
    return this.encounters.send(caller, id, COMMANDS.leave, input);
  }

  @Command('adjust')
  adjust(@Who() caller: Caller, @Id() id: string, @Body() input: AdjustInput): Result {
    return this.encounters.send(caller, id, COMMANDS.adjust, input);
  }

  @Command('undo')
  undo(@Who() caller: Caller, @Id() id: string): Result {
    return this.encounters.send(caller, id, COMMANDS.undo, {});
  }

  @Command('end')
  end(@Who() caller: Caller, @Id() id: string): Result {
    return this.encounters.send(caller, id, COMMANDS.end, {});
  }
}
