import { Body, Controller, Param, Query } from '@nestjs/common';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { DiceService } from './dice.service';
import { ROLLS } from './examples';
import { AmendInput, BatchInput, ParseParams, RollInput } from './roll.input';
import { BatchView, ParsedView, RollView } from './roll.view';

const section = 'Dice';
const params = { id: ['The `id` of a roll.'] } as const;

@Controller()
export class DiceController {
  constructor(private readonly dice: DiceService) {}

  @Operation({
    id: 'roll',
    route: 'POST /v1/rolls',
    section,
    summary: 'Roll dice',
    description: 'Without a key the roll goes to the public log, where anyone who has its id can read it.',
    access: 'roller',
    answers: RollView,
    examples: ROLLS,
  })
  roll(@Who() caller: Caller, @Body() input: RollInput): Promise<RollView> {
    return this.dice.roll(caller, input);
  }

  @Operation({
    id: 'rollBatch',
    route: 'POST /v1/rolls/batch',
    section,
    summary: 'Roll several pools at once',
    description: 'They share one log entry. If one is refused, none is rolled.',
    access: 'roller',
    answers: BatchView,
    examples: {
      'Three guards': { rolls: [{ dice: '3D sentry' }, { dice: '3D archer' }, { dice: '4D+1 captain' }] },
    },
  })
  batch(@Who() caller: Caller, @Body() input: BatchInput): Promise<BatchView> {
    return this.dice.batch(caller, input);
  }

  @Operation({
    id: 'amendRoll',
    route: 'POST /v1/rolls/{id}/amend',
    section,
    summary: 'Amend a roll after seeing it',
    description:
      'For its sender or the game master. The answer is a new roll, with the new outcome if it was a check. A roll from a sheet spends that sheet’s points.',
    access: 'player',
    answers: RollView,
    params,
    examples: {
      'Buy a die': { characterPoints: 1 },
      'd4: spend luck': { reroll: true },
      'Rule on a wild 1': { wildOne: 'complicate' },
    },
  })
  amend(@Who() caller: Caller, @Param('id') id: string, @Body() input: AmendInput): Promise<RollView> {
    return this.dice.amend(caller, id, input);
  }

  @Operation({
    id: 'parseDice',
    route: 'GET /v1/dice/parse',
    section,
    summary: 'Say what a notation means, without rolling',
    access: 'anyone',
    answers: ParsedView,
  })
  parse(@Who() caller: Caller, @Query() query: ParseParams): Promise<ParsedView> {
    return this.dice.parse(caller, query);
  }
}
