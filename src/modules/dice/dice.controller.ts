import { Body, Controller, Param, Query } from '@nestjs/common';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { LIMITS } from '../../rules/kernel/limits';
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
    description:
      'Without a key the roll goes to the public log, where anyone who has its id can read it, but nobody can list it.',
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
    description: `Up to ${LIMITS.rollsPerBatch} rolls share one log entry. If one is refused, none is rolled.`,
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
      'For its sender or the game master. The answer is a new roll, with the new outcome if it was a check. A roll from a sheet spends that sheet’s points. Only a roll’s latest form can be amended, and limits on points count over all its forms. An amendment is as hidden as its roll, and its sender is whoever amended: a player cannot amend a blind roll, and does not see a ruling on a private one until it is revealed.',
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
    description:
      'Plain dice are all of one size, from 2 to 256 sides. Where ratings are numbers, `3` or `3D` is one die plus 3. A game without pips refuses `4D+2`. Pips always carry into dice on a sheet, but in a roll only in `quick`: other games roll `2D+3` as written, with a note. A bonus after written sides, as in `3d6+5`, never carries. In a query string `4D 2` means `4D+2`, since an unescaped `+` arrives as a space.',
    access: 'anyone',
    answers: ParsedView,
  })
  parse(@Who() caller: Caller, @Query() query: ParseParams): Promise<ParsedView> {
    return this.dice.parse(caller, query);
  }
}
