import type { Adjustment } from '../../dice/adjustments';
import type { Difficulty } from '../../dice/outcome';
import { inChat } from '../../kernel/chat';
import { SHEETS, type Visibility } from '../../kernel/log';
import { invalid, isRefusal, Refusal } from '../../kernel/refusal';
import { pointingAt, under } from '../../kernel/results';
import type { Ruleset } from '../../rulesets/ruleset';
import { checkNotForbidden } from '../../sheets/active-effects';
import { type Cost, spellCost } from '../../sheets/attempt';
import { about } from '../../sheets/events';
import { findCharacter } from '../../sheets/find-character';
import { findTrait } from '../../sheets/find-trait';
import { givenDifficulty, type Goal, goalOf, passiveDifficulty } from '../../sheets/goals';
import { checkSees } from '../../sheets/ownership';
import type { Sheet } from '../../sheets/sheet';
import { readTask, type Task, type TaskFields } from '../../sheets/situations';
import { attributeTrait, skillTrait, type Trait } from '../../sheets/traits';
import { eventOf } from '../events';
import { tellEachRoll } from '../roll/check';
import { checkResolved } from '../roll/events';
import { secretRoll } from '../roll/planning';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
import { commanded, type ForCharacter } from './access';
import type { PaidAttempt, SheetRollFields } from './attempt';
import { type Help, type HelperFields, planHelp, rollHelped } from './helpers';
import { RollPlanner } from './rollers';
import { subjectName } from './tell';

export interface CharacterCheckCommand extends ForCharacter, SheetRollFields, TaskFields {
  /** Without one it is a plain roll from the sheet. */
  readonly difficulty?: Difficulty;
  /** Someone who resists without rolling. Their `trait` gives the difficulty. */
  readonly against?: { readonly character: string; readonly trait?: string };
  readonly helpers?: readonly HelperFields[];
  /** Pays for a spell, whether or not it works. */
  readonly spell?: boolean;
  readonly visibility?: Visibility;
}

interface Plan extends PaidAttempt {
  readonly sheet: Sheet;
  readonly trait: Trait;
  readonly goal: Goal | undefined;
  readonly helpers: readonly Help[];
  readonly visibility: Visibility;
}

export const checkCharacter: Rule<CharacterCheckCommand, Plan> = {
  kind: 'character-check',
  needs: () => [SHEETS],
  check(scene, command) {
    const ruleset = scene.ruleset;
    const sheet = commanded(scene, command);
    if (isRefusal(sheet)) return sheet;
    const other = command.against && opponent(scene, command.against.character);
    if (isRefusal(other)) return other;
    const task = readTask(ruleset, sheet, command, other);
    if (isRefusal(task)) return task;
    const base = baseDifficulty(ruleset, command, task, other);
    if (isRefusal(base)) return base;
    const goal = goalOf(ruleset, task, base);
    if (isRefusal(goal)) return goal;
    const cost = costOf(ruleset, sheet, command);
    if (isRefusal(cost)) return cost;

    const planner = new RollPlanner(scene);
    const attempt = planner.plan(sheet, task.trait, command, task.effects, cost);
    if (isRefusal(attempt)) return attempt;
    const helped = { sheet, difficulty: base?.flat ?? task.interaction, actions: command.actions };
    const helpers = planHelp(ruleset, planner, helped, command.helpers);
    if (isRefusal(helpers)) return helpers;
    return {
      ...attempt,
      sheet,
      trait: task.trait,
      goal,
      helpers,
      visibility: command.visibility ?? 'public',
    };
  },
  play({ ruleset }, { sheet, trait, roll: planned, payment, goal, helpers }, dice) {
    if (!planned)
      return [
        { type: 'success-bought', ...about(sheet), trait: trait.name, difficulty: goal?.difficulty ?? null },
        ...payment,
      ];
    const spec = trait.learned
      ? planned.spec
      : { ...planned.spec, notes: [fallbackNote(ruleset, sheet, trait)] };
    const { roll, position, events } = rollHelped(ruleset, { ...planned, spec }, helpers, dice);
    const outcome = goal ? [checkResolved(ruleset, roll, position, goal.difficulty, goal.reasons)] : [];
    return [...payment, ...events, ...outcome];
  },
  visibility: (_scene, plan) => plan.visibility,
  tell(logged) {
    const bought = eventOf(logged.events, 'success-bought');
    return bought
      ? `${subjectName(logged)} spends luck, and succeeds at ${inChat(bought.trait)}.`
      : tellEachRoll(logged);
  },
  summarize: secretRoll,
};

/** The difficulty shows part of the other's sheet, so the sender must be able to read that. */
function opponent(scene: Scene, typed: string): Sheet | Refusal {
  const sheet = pointingAt('/against/character', findCharacter(scene, typed));
  return isRefusal(sheet) ? sheet : (checkSees(scene.actor, sheet) ?? sheet);
}

function baseDifficulty(
  ruleset: Ruleset,
  { difficulty, against }: CharacterCheckCommand,
  { interaction }: Task,
  other: Sheet | undefined,
): Adjustment | undefined | Refusal {
  if (!other || (against?.trait === undefined && interaction !== undefined))
    return givenDifficulty(ruleset, difficulty);
  if (against?.trait === undefined)
    return invalid(
      'no-difficulty',
      '/against/trait',
      'Name the trait that resists, or a situation such as "interaction".',
    );
  if (difficulty !== undefined)
    return invalid('no-difficulty', '/difficulty', 'Give either a "difficulty" or the "trait" that resists.');
  const trait = findTrait(ruleset, other, against.trait);
  return under('/against', isRefusal(trait) ? trait : passiveDifficulty(ruleset, other, trait));
}

function costOf(
  ruleset: Ruleset,
  sheet: Sheet,
  { spell, luck, helpers }: CharacterCheckCommand,
): Cost | Refusal {
  if (luck && helpers?.length)
    return invalid('points-do-not-mix', '/luck', 'Luck succeeds without a roll, so it takes no helpers.');
  if (!spell) return {};
  const cost = spellCost(ruleset);
  if (!cost)
    return invalid('unknown-point', '/spell', `Spells cost no points in ${ruleset.name}. Leave "spell" out.`);
  return checkNotForbidden(sheet, 'cast') ?? cost;
}

function fallbackNote(ruleset: Ruleset, sheet: Sheet, trait: Trait): string {
  const skill = trait.skill === undefined ? undefined : skillTrait(ruleset, sheet, trait.skill);
  const rolled = skill?.learned ? skill : attributeTrait(ruleset, sheet, trait.attribute);
  return `${sheet.name} has no dice in ${trait.name}, and rolls ${rolled.name}.`;
}
