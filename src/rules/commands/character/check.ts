import { type Difficulty, difficultyOf } from '../../dice/outcome';
import { inChat } from '../../kernel/chat';
import { SHEETS, type Visibility } from '../../kernel/log';
import { invalid, isRefusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { checkNotForbidden } from '../../sheets/active-effects';
import { spellCost } from '../../sheets/attempt';
import { about } from '../../sheets/events';
import { findTrait } from '../../sheets/find-trait';
import type { Sheet } from '../../sheets/sheet';
import { attributeTrait, skillTrait, type Trait } from '../../sheets/traits';
import { eventOf } from '../events';
import { tellRollAt } from '../roll/check';
import { checkResolved } from '../roll/events';
import { secretRoll } from '../roll/planning';
import type { Rule } from '../rule';
import { commanded, type ForCharacter } from './access';
import { type PaidAttempt, planPaidAttempt, type SheetRollFields } from './attempt';
import { subjectName } from './tell';

export interface CharacterCheckCommand extends ForCharacter, SheetRollFields {
  readonly trait: string;
  /** Places a skill that the game does not list, or tells two of one name apart. */
  readonly attribute?: string;
  /** Without one it is a plain roll from the sheet. */
  readonly difficulty?: Difficulty;
  /** Pays for a spell, whether or not it works. */
  readonly spell?: boolean;
  readonly visibility?: Visibility;
}

interface Plan extends PaidAttempt {
  readonly sheet: Sheet;
  readonly trait: Trait;
  readonly difficulty: number | undefined;
  readonly visibility: Visibility;
}

export const checkCharacter: Rule<CharacterCheckCommand, Plan> = {
  kind: 'character-check',
  needs: () => [SHEETS],
  check(scene, command) {
    const ruleset = scene.ruleset;
    const sheet = commanded(scene, command);
    if (isRefusal(sheet)) return sheet;
    const trait = findTrait(ruleset, sheet, command.trait, command.attribute);
    if (isRefusal(trait)) return trait;
    const difficulty =
      command.difficulty === undefined ? undefined : difficultyOf(ruleset, command.difficulty);
    if (isRefusal(difficulty)) return difficulty;
    const cost = command.spell ? spellCost(ruleset) : {};
    if (!cost)
      return invalid(
        'unknown-point',
        '/spell',
        `Spells cost no points in ${ruleset.name}. Leave "spell" out.`,
      );
    const attempt =
      (command.spell ? checkNotForbidden(sheet, 'cast') : undefined) ??
      planPaidAttempt(scene, sheet, trait, command, cost);
    return isRefusal(attempt)
      ? attempt
      : { ...attempt, sheet, trait, difficulty, visibility: command.visibility ?? 'public' };
  },
  play({ ruleset }, { sheet, trait, roll, payment, difficulty }, dice) {
    if (!roll)
      return [
        { type: 'success-bought', ...about(sheet), trait: trait.name, difficulty: difficulty ?? null },
        ...payment,
      ];
    const spec = trait.learned ? roll.spec : { ...roll.spec, notes: [fallbackNote(ruleset, sheet, trait)] };
    const thrown = dice.roll(spec, roll.preset);
    return difficulty === undefined ? payment : [...payment, checkResolved(ruleset, thrown, 0, difficulty)];
  },
  visibility: (_scene, plan) => plan.visibility,
  tell(logged) {
    const bought = eventOf(logged.events, 'success-bought');
    return bought
      ? `${subjectName(logged)} spends luck, and succeeds at ${inChat(bought.trait)}.`
      : tellRollAt(logged, 0);
  },
  summarize: secretRoll,
};

function fallbackNote(ruleset: Ruleset, sheet: Sheet, trait: Trait): string {
  const skill = trait.skill === undefined ? undefined : skillTrait(ruleset, sheet, trait.skill);
  const rolled = skill?.learned ? skill : attributeTrait(ruleset, sheet, trait.attribute);
  return `${sheet.name} has no dice in ${trait.name}, and rolls ${rolled.name}.`;
}
