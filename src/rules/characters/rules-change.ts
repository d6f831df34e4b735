import { printRating, ratingStep } from '../dice/rating';
import { conflict, Refusal } from '../refusal';
import type { Ruleset } from '../rulesets/ruleset';
import type { Scene } from '../scene';
import { levelOf } from './health';
import type { Sheet } from './sheet';
import { attributeTrait, heldSkill, own } from './traits';

const MOST_SHOWN = 5;
const MOST_LISTED = 100;

/** Refuses rules that would leave a character meaningless, or that would change under a running encounter. */
export function checkRulesChange(scene: Scene, next: Ruleset): Refusal | undefined {
  const fight = [...scene.encounters.values()].find(({ status }) => status === 'running');
  if (fight)
    return conflict(
      'in-encounter',
      `The rules cannot change while "${fight.name}" is running. End it first.`,
    );

  const reasons = [...scene.characters.values()].flatMap((sheet) =>
    [...new Set(misfits(scene.ruleset, next, sheet))].map((reason) => `${sheet.name} ${reason}.`),
  );
  if (reasons.length === 0) return undefined;
  const more = reasons.length > MOST_SHOWN ? [`There are ${reasons.length - MOST_SHOWN} more reasons.`] : [];
  const detail = [
    'The new rules do not fit every character.',
    ...reasons.slice(0, MOST_SHOWN),
    ...more,
    'Edit or delete them first.',
  ];
  const faults = reasons.slice(0, MOST_LISTED).map((reason) => ({
    pointer: next.id === scene.ruleset.id ? '/houseRules' : '/ruleset',
    detail: reason,
  }));
  return new Refusal('conflict', 'rules-do-not-fit', detail.join(' '), faults);
}

function* misfits(game: Ruleset, next: Ruleset, sheet: Sheet): Generator<string> {
  const skills = [...sheet.skills, ...sheet.specializations];
  const used = [
    ...Object.keys(sheet.attributes).filter((id) => sheet.attributes[id] !== 0),
    ...skills.map(({ attribute }) => attribute),
    ...sheet.gear.flatMap(({ weapon }) => weapon?.attribute ?? []),
  ];
  for (const id of used) {
    if (!Object.hasOwn(next.attributes, id))
      yield `relies on ${attributeTrait(game, sheet, id).name}, which would be no attribute`;
  }
  const dropped = (id: string): boolean => Object.hasOwn(game.skills, id) && !Object.hasOwn(next.skills, id);
  for (const skill of sheet.skills) {
    if (dropped(skill.id)) yield `has dice in ${heldSkill(game, skill).name}, which would be no skill`;
  }
  for (const { skill } of sheet.specializations) {
    if (dropped(skill))
      yield `has dice in ${own(game.skills, skill)?.name ?? skill}, which would be no skill`;
  }

  const rolledArmor = game.equipment.armor === 'rolled';
  const ratings = [
    ...Object.values(sheet.attributes),
    ...skills.map(({ rating }) => rating),
    ...sheet.gear.flatMap(({ weapon, armor }) => [
      weapon?.damage ?? 0,
      rolledArmor ? (armor?.value ?? 0) : 0,
    ]),
  ];
  const sized = [game, next].some(({ ratings: { style } }) => style === 'die-size');
  const lost = ratings.find((rating) =>
    sized ? printRating(game, rating) !== printRating(next, rating) : rating % ratingStep(next) !== 0,
  );
  if (lost !== undefined) yield `has a rating of ${printRating(game, lost)}, which could not be written`;
  if (game.equipment.armor !== next.equipment.armor && sheet.gear.some(({ armor }) => armor))
    yield `has ${game.equipment.armor} armor, and armor would be ${next.equipment.armor}`;

  const species = own(game.species, sheet.species ?? '');
  if (species && !Object.hasOwn(next.species, sheet.species ?? ''))
    yield `is ${species.name}, which would be no species`;
  yield* woundMisfits(game, next, sheet);
}

function* woundMisfits(game: Ruleset, next: Ruleset, sheet: Sheet): Generator<string> {
  const level = levelOf(game, sheet);
  const hurt = level.rank > 0 || sheet.health.hitPointsLost > 0;
  if (level.rank > 0 && !Object.hasOwn(next.injury.levels, level.id))
    yield `is ${level.name}, which would be no wound level`;
  else if (hurt && level.state !== 'dead' && game.injury.kind !== next.injury.kind)
    yield 'is hurt, and injuries would be counted another way';
  for (const id of Object.keys(sheet.woundThresholds ?? {})) {
    if (!Object.hasOwn(next.injury.levels, id))
      yield `has a threshold for "${id}", which would be no wound level`;
  }
}
