import type { Fault } from '../../kernel/refusal';
import { notARating, storedRating } from '../rating';
import { loggedLevel, usualTrack } from '../wound-track';
import type { CharactersPart } from './characters';
import type { CoreRules } from './core';
import { injuryFaults, nameClashes } from './core-faults';
import type { Injury } from './injury';
import { faultAt, type Path } from './schema-faults';

type Rules = CoreRules & CharactersPart;

/** Finds the rules for characters that contradict each other. A template that no longer fits is no fault: it is refused when it is used. */
export function charactersFaults(rules: Rules): Fault[] {
  return [
    ...nameClashes('/attributes', rules.attributes),
    ...nameClashes('/species', rules.species),
    ...nameClashes('/gear', rules.gear),
    ...nameClashes('/templates', rules.templates),
    ...attributeFaults(rules),
    ...ratingFaults(rules),
    ...creationFaults(rules),
    ...bodyFaults(rules),
  ];
}

function attributeFaults({ attributes, skills, gear, purposes }: Rules): Fault[] {
  const exists = (id: string): boolean => Object.hasOwn(attributes, id);
  const missing = (collection: string, items: Record<string, { attribute?: string }>): Fault[] =>
    Object.entries(items).flatMap(([id, { attribute }]) =>
      attribute === undefined || exists(attribute)
        ? []
        : faultAt(
            [collection, id, 'attribute'],
            `"${id}" rests on "${attribute}", which is no attribute. Name another, or remove "${id}" with null.`,
          ),
    );
  // A game may do without spells, but not without a way to strike, resist or heal.
  const unserved = Object.entries(purposes).filter(
    ([purpose, served]) => purpose !== 'spell' && !served.attributes.some(exists),
  );
  return [
    ...missing('skills', skills),
    ...missing('gear', gear),
    ...unserved.map(([purpose]) =>
      faultAt(
        ['purposes', purpose, 'attributes'],
        `Name an attribute that the game has to serve for "${purpose}".`,
      ),
    ),
  ];
}

function ratingFaults(rules: Rules): Fault[] {
  const faults: Fault[] = [];
  const rated = <Key extends string>(
    path: Path,
    item: Partial<Record<NoInfer<Key>, string>> | undefined,
    ...keys: Key[]
  ): void => {
    for (const key of keys) {
      const text = item?.[key];
      if (
        text !== undefined &&
        storedRating(rules, text.replace(/^-/, path.at(-1) === 'bonuses' ? '+' : '-')) === undefined
      )
        faults.push(faultAt([...path, key], notARating(rules, text)));
    }
  };
  const { creation, advancement, equipment, healing } = rules;

  for (const [id, item] of Object.entries(rules.gear)) {
    rated(['gear', id], item, 'damage');
    rated(['gear', id, 'bonuses'], item.bonuses, ...Object.keys(item.bonuses ?? {}));
    if (equipment.armor === 'rolled') rated(['gear', id], item, 'armor', 'energyArmor');
    else if (![item.armor, item.energyArmor].every((armor) => /^\+?\d{1,4}$/.test(armor ?? '0')))
      faults.push(faultAt(['gear', id, 'armor'], 'Armor is a plain number in this game, such as "3".'));
  }
  for (const [id, species] of Object.entries(rules.species)) {
    rated(['species', id], species, 'min', 'max', 'advancesTo');
    for (const [attribute, bounds] of Object.entries(species.attributes ?? {}))
      rated(['species', id, 'attributes', attribute], bounds, 'min', 'max', 'advancesTo');
  }
  for (const kind of ['pc', 'npc'] as const) {
    for (const budget of ['attributes', 'skills'] as const)
      rated(['creation', kind, budget], creation[kind][budget], 'base', 'perAttribute');
  }
  const array = Object.fromEntries(Object.entries(creation.attributeArray ?? []));
  rated(['creation', 'attributeArray'], array, ...Object.keys(array));
  rated(['creation'], creation, 'attributeMin', 'attributeMax', 'skillMax');
  rated(['creation', 'specializations'], creation.specializations, 'max');
  rated(['advancement'], advancement, 'attributeMax');
  rated(['advancement', 'limitRoll'], advancement.limitRoll, 'against');
  rated(['equipment'], equipment, 'unarmedDamage');
  healing.bodyPoints?.recovery.forEach((row, at) =>
    rated(['healing', 'bodyPoints', 'recovery', at], row, 'dice'),
  );
  return faults;
}

function creationFaults(rules: Rules): Fault[] {
  const { creation, species, injury, stats, attributes } = rules;
  const faults: Fault[] = [];
  if (creation.species !== undefined && !Object.hasOwn(species, creation.species))
    faults.push(faultAt(['creation', 'species'], `There is no species "${creation.species}".`));
  if (
    (storedRating(rules, creation.attributeMin) ?? 0) >
    (storedRating(rules, creation.attributeMax) ?? Infinity)
  )
    faults.push(faultAt(['creation', 'attributeMin'], '"attributeMin" must not be above "attributeMax".'));

  const ordinary = Object.values(attributes).filter(({ extranormal }) => !extranormal).length;
  if (creation.attributeArray && creation.attributeArray.length !== ordinary)
    faults.push(faultAt(['creation', 'attributeArray'], `List ${ordinary} ratings, one for each attribute.`));
  return [...faults, ...totalFaults(rules, injury, stats.hitPoints)];
}

/** A body that counts points needs a total to count them down from. */
function totalFaults({ healing }: Rules, { kind }: Injury, hitPoints: number | undefined): Fault[] {
  if (kind === 'body-points' && !healing.bodyPoints)
    return [
      faultAt(['injury', 'kind'], 'This game has no Body Points. "healing.bodyPoints" would define them.'),
    ];
  if (kind === 'hit-points' && !hitPoints)
    return [faultAt(['stats', 'hitPoints'], 'Say how many hit points a character starts with.')];
  return [];
}

/** Checks the species that take damage in a way of their own. */
function bodyFaults(rules: Rules): Fault[] {
  return Object.entries(rules.species).flatMap(([id, { injury, stats }]) => {
    if (!injury) return [];
    const faults = [
      ...injuryFaults(injury),
      ...totalFaults(rules, injury, stats?.hitPoints ?? rules.stats.hitPoints),
    ];
    // Only a sound track can be compared with the others.
    return (faults.length > 0 ? faults : sharedLevelFaults(rules, injury)).map(({ pointer, detail }) => ({
      pointer: `/species/${id}${pointer}`,
      detail,
    }));
  });
}

/** The log names a level by its id alone, so an id must read the same on every track. */
function sharedLevelFaults(rules: Rules, injury: Injury): Fault[] {
  return usualTrack({ injury }).levels.flatMap(({ id, name, state, rank }) => {
    const other = loggedLevel(rules, id);
    if (other.name === name && other.state === state && (other.rank === 0) === (rank === 0)) return [];
    return faultAt(
      ['injury', 'levels', id],
      `Another track has a level "${id}" that means something else. Choose another id.`,
    );
  });
}
