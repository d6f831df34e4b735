import { own } from '../../kernel/objects';
import { conflict, Refusal } from '../../kernel/refusal';
import { inPips, NO_DICE, printRating, ratingStep } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { trackOf } from '../../rulesets/wound-track';
import { isHurt, levelOf } from '../../sheets/health';
import { optionRule, optionsOf } from '../../sheets/options/held';
import { powersOf } from '../../sheets/powers/known';
import type { Sheet } from '../../sheets/sheet';
import { attributeTrait, heldSkill } from '../../sheets/traits';
import { classOf, isVehicle, type NewVehicleSheet } from '../../sheets/vehicles/vehicle';
import type { Scene } from '../scene';

const MAX_SHOWN = 5;
const MAX_LISTED = 100;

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
  const more = reasons.length > MAX_SHOWN ? [`There are ${reasons.length - MAX_SHOWN} more reasons.`] : [];
  const detail = [
    'The new rules do not fit every character.',
    ...reasons.slice(0, MAX_SHOWN),
    ...more,
    'Edit or delete them first.',
  ];
  const faults = reasons.slice(0, MAX_LISTED).map((reason) => ({
    pointer: next.id === scene.ruleset.id ? '/houseRules' : '/ruleset',
    detail: reason,
  }));
  return new Refusal('conflict', 'rules-do-not-fit', detail.join(' '), faults);
}

function* misfits(ruleset: Ruleset, next: Ruleset, sheet: Sheet): Generator<string> {
  const skills = [...sheet.skills, ...sheet.specializations];
  const used = [
    ...Object.keys(sheet.attributes).filter((id) => sheet.attributes[id] !== 0),
    ...skills.map(({ attribute }) => attribute),
    ...sheet.gear.flatMap(({ weapon }) => weapon?.attribute ?? []),
  ];
  for (const id of used) {
    if (!Object.hasOwn(next.attributes, id))
      yield `relies on ${attributeTrait(ruleset, sheet, id).name}, which would be no attribute`;
  }
  const dropped = (id: string): boolean =>
    Object.hasOwn(ruleset.skills, id) && !Object.hasOwn(next.skills, id);
  for (const skill of sheet.skills) {
    if (dropped(skill.id)) yield `has dice in ${heldSkill(ruleset, skill).name}, which would be no skill`;
  }
  for (const { skill } of sheet.specializations) {
    if (dropped(skill))
      yield `has dice in ${own(ruleset.skills, skill)?.name ?? skill}, which would be no skill`;
  }

  const { vehicle } = sheet;
  const rolledArmor = ruleset.equipment.armor === 'rolled';
  const ratings = [
    ...Object.values(sheet.attributes),
    ...skills.map(({ rating }) => rating),
    ...(vehicle
      ? [vehicle.toughness, vehicle.armor, vehicle.shields, inPips(Math.abs(vehicle.maneuverability))]
      : []),
    ...sheet.gear.flatMap(({ weapon, armor }) => [
      weapon?.damage ?? NO_DICE,
      rolledArmor ? inPips(armor?.value ?? 0) : NO_DICE,
    ]),
  ];
  const sized = [ruleset, next].some(({ ratings: { style } }) => style === 'die-size');
  const lost = ratings.find((rating) =>
    sized ? printRating(ruleset, rating) !== printRating(next, rating) : rating % ratingStep(next) !== 0,
  );
  if (lost !== undefined) yield `has a rating of ${printRating(ruleset, lost)}, which could not be written`;
  if (ruleset.equipment.armor !== next.equipment.armor && sheet.gear.some(({ armor }) => armor))
    yield `has ${ruleset.equipment.armor} armor, and armor would be ${next.equipment.armor}`;

  const species = own(ruleset.species, sheet.species ?? '');
  if (species && !Object.hasOwn(next.species, sheet.species ?? ''))
    yield `is ${species.name}, which would be no species`;
  for (const { id, rule } of optionsOf(ruleset, sheet)) {
    if (!optionRule(next, id)) yield `has ${rule.name}, which would be no option`;
  }
  for (const { id, name } of powersOf(ruleset, sheet)) {
    if (!Object.hasOwn(next.powers ?? {}, id)) yield `knows ${name}, which would be no power`;
  }
  if (isVehicle(sheet)) yield* vehicleMisfits(ruleset, next, sheet);
  if (!sheet.vehicle || next.vehicles) yield* woundMisfits(ruleset, next, sheet);
}

function* vehicleMisfits(ruleset: Ruleset, next: Ruleset, sheet: NewVehicleSheet): Generator<string> {
  if (!next.vehicles) yield 'is a vehicle, and the game would have none';
  else if (!Object.hasOwn(next.vehicles.classes, sheet.vehicle.class))
    yield `is ${classOf(ruleset, sheet).name}, which would be no class of craft`;
  else if (Boolean(ruleset.vehicles?.moveInDice) !== Boolean(next.vehicles.moveInDice))
    yield 'has a Move that would be measured another way';
}

function* woundMisfits(ruleset: Ruleset, next: Ruleset, sheet: Sheet): Generator<string> {
  const level = levelOf(ruleset, sheet);
  const [was, now] = [trackOf(ruleset, sheet).injury, trackOf(next, sheet).injury];
  if (level.rank > 0 && !Object.hasOwn(now.levels, level.id))
    yield `is ${level.name}, which would be no wound level`;
  else if (isHurt(ruleset, sheet) && level.state !== 'dead' && was.kind !== now.kind)
    yield 'is hurt, and injuries would be counted another way';
  for (const id of Object.keys(sheet.woundThresholds ?? {})) {
    if (!Object.hasOwn(now.levels, id)) yield `has a threshold for "${id}", which would be no wound level`;
  }
}
