import { inChat } from '../../chat';
import { pointWith } from '../../dice/points';
import { invalid, isRefusal, type Refusal } from '../../refusal';
import { tellRollAt } from '../../resolution/check';
import { checkResolved, eventOf } from '../../resolution/events';
import { type Difficulty, difficultyOf } from '../../resolution/outcome';
import { secretRoll } from '../../resolution/planning';
import { type Rule, SHEETS, type Visibility } from '../../rule';
import type { Ruleset } from '../../rulesets/ruleset';
import { commanded, type ForCharacter } from '../access';
import { findTrait } from '../find-trait';
import type { Sheet } from '../sheet';
import { about, subjectName } from '../tell';
import { attributeTrait, skillTrait, type Trait } from '../traits';
import { type Attempt, type AttemptFields, planAttempt } from './attempt';

export interface CharacterCheckCommand extends ForCharacter, AttemptFields {
  readonly trait: string;
  /** Places a skill that the game does not list, or tells two of one name apart. */
  readonly attribute?: string;
  /** Without one it is a plain roll from the sheet. */
  readonly difficulty?: Difficulty;
  /** Pays for a spell, whether or not it works. */
  readonly spell?: boolean;
  readonly visibility?: Visibility;
}

interface Plan extends Attempt {
  readonly sheet: Sheet;
  readonly trait: Trait;
  readonly difficulty: number | undefined;
  readonly visibility: Visibility;
}

export const checkCharacter: Rule<CharacterCheckCommand, Plan> = {
  kind: 'character-check',
  needs: () => [SHEETS],
  check(scene, command) {
    const game = scene.ruleset;
    const sheet = commanded(scene, command);
    if (isRefusal(sheet)) return sheet;
    const trait = findTrait(game, sheet, command.trait, command.attribute);
    if (isRefusal(trait)) return trait;
    const difficulty = command.difficulty === undefined ? undefined : difficultyOf(game, command.difficulty);
    if (isRefusal(difficulty)) return difficulty;
    const cost = command.spell ? spellCost(game) : {};
    if (isRefusal(cost)) return cost;
    const attempt = planAttempt(scene, sheet, trait, command, cost);
    return isRefusal(attempt)
      ? attempt
      : { ...attempt, sheet, trait, difficulty, visibility: command.visibility ?? 'public' };
  },
  play({ ruleset: game }, { sheet, trait, roll, payment, difficulty }, dice) {
    if (!roll)
      return [
        { type: 'success-bought', ...about(sheet), trait: trait.name, difficulty: difficulty ?? null },
        ...payment,
      ];
    const spec = trait.learned ? roll.spec : { ...roll.spec, notes: [fallbackNote(game, sheet, trait)] };
    const thrown = dice.roll(spec, roll.handful);
    return difficulty === undefined ? payment : [...payment, checkResolved(game, thrown, 0, difficulty)];
  },
  visibility: (_scene, plan) => plan.visibility,
  tell(deed) {
    const bought = eventOf(deed.events, 'success-bought');
    return bought
      ? `${subjectName(deed)} spends luck, and succeeds at ${inChat(bought.trait)}.`
      : tellRollAt(deed, 0);
  },
  summarize: secretRoll,
};

function spellCost(game: Ruleset): Record<string, number> | Refusal {
  const magic = pointWith(game, 'spell');
  return magic
    ? { [magic.id]: magic.cost }
    : invalid('unknown-point', '/spell', `Spells cost no points in ${game.name}. Leave "spell" out.`);
}

function fallbackNote(game: Ruleset, sheet: Sheet, trait: Trait): string {
  const skill = trait.skill === undefined ? undefined : skillTrait(game, sheet, trait.skill);
  const rolled = skill?.learned ? skill : attributeTrait(game, sheet, trait.attribute);
  return `${sheet.name} has no dice in ${trait.name}, and rolls ${rolled.name}.`;
}
