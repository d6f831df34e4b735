import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { accepted } from '../../platform/problems/problem';
import { readQueryObject } from '../../platform/shapes/reader';
import { invalid } from '../../rules/kernel/refusal';
import { under } from '../../rules/kernel/results';
import type { SheetQuestion } from '../../rules/odds/sheet-question';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import { checkDiceOrSheet } from '../../rules/sheets/situations';
import { CharactersService } from '../characters/characters.service';
import { withEffectNames } from '../characters/name-effects';
import { CLOSED_SHEET } from '../characters/tell-character';
import { ChatLinesView } from '../dice/roll.view';
import { type ContestOddsParams, SheetRollInput } from './odds.params';

const WITHOUT_A_KEY = 'Odds from a sheet need the key of a campaign member.';

/** Reads the sheets that questions about odds name. */
@Injectable()
export class SheetQuestions {
  constructor(private readonly characters: CharactersService) {}

  /** A roll from a sheet that the caller may read, or else the dice. */
  async roll(
    caller: Caller,
    ruleset: Ruleset,
    fields: SheetRollInput & { readonly dice?: string },
    pointer = '',
  ): Promise<SheetQuestion | string> {
    const { dice = '', character, trait = '' } = fields;
    if (character !== undefined && !caller.credentials)
      accepted(invalid('dice-or-sheet', `${pointer}/character`, WITHOUT_A_KEY));
    const found = character === undefined ? undefined : await this.characters.read(caller, character);
    accepted(under(pointer, checkDiceOrSheet(fields, found?.ruleset.id === ruleset.id)));
    return found ? { ...fields, trait, sheet: found.sheet } : dice;
  }

  side(
    caller: Caller,
    ruleset: Ruleset,
    params: ContestOddsParams,
    party: 'first' | 'second',
  ): Promise<SheetQuestion | string> {
    const [text, given, pointer] = [params[party], params[`${party}Sheet`] ?? {}, `/${party}`];
    // Swagger UI sends an empty object for a parameter that was left alone.
    const sheet = Object.keys(given).length > 0 ? given : undefined;
    if ((text === undefined) === (sheet === undefined))
      accepted(
        invalid(
          sheet ? 'dice-or-sheet' : 'invalid-request',
          pointer,
          `Give either "${party}" or "${party}Sheet".`,
        ),
      );
    const fields = text?.trimStart().startsWith('{')
      ? accepted(under(pointer, readQueryObject(SheetRollInput, text)))
      : (sheet ?? { dice: text });
    return this.roll(caller, ruleset, fields, pointer);
  }
}

/** Odds give a sheet away, so only those of open sheets are for the table. */
export function forViewer<Answer extends ChatLinesView>(
  { actor }: Caller,
  answer: Answer,
  rolls: readonly (SheetQuestion | string)[],
): Answer {
  const sheets = rolls.flatMap((roll) => (typeof roll === 'string' ? [] : roll.sheet));
  const told = sheets.every(({ open }) => open) ? answer : { ...answer, publicText: CLOSED_SHEET };
  return withEffectNames(told, actor, sheets);
}
