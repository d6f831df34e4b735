import { slug } from '../../../kernel/names';
import { isObject, own } from '../../../kernel/objects';
import { DIE } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import { ARCS } from '../../../rulesets/schema/vehicle-stats';
import { knownSkill } from '../../find-trait';
import { tellCash } from '../../money/cash';
import type { VehicleDescription } from '../../vehicles/description';
import { vehicleRules } from '../../vehicles/vehicle';
import { amountOf, ATTRIBUTES, dieCodeOf, isSet, tidy } from '../foundry/reading';
import { WEAPON_WEAR } from '../foundry/weapons';
import { fieldOf } from '../json-source';
import { withoutHtml } from '../text/marks';
import { NO_TRAITS } from '../traits';
import type { FoundCharacter } from '../warning';
import { type CraftField, isCraftField, labelOfField, type MountField } from '../text/vehicles/labels';
import { VehicleDraft } from './vehicle-draft';
import { FOUNDRY_ARCS, OUR_FLAGS } from './write-actor';
import { craftSkillText } from './write-text';

/** What every document has, and says nothing of this one. */
const FURNITURE = /^(?:label|short_label|min|max|allocated|sheetmode|labels|tags|_.*|.*version)$/i;
const DEEPEST = 5;

const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? tidy(`${value}`) : '';
export const foundryTypeOf = (document: unknown): string => slug(textOf(fieldOf(document, 'type')));
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The values under a document's `system`, by path. What no field takes is left, so that it can be noted. */
class SystemValues {
  private readonly values = new Map<string, string>();

  constructor(document: unknown) {
    this.gather(fieldOf(document, 'system') ?? fieldOf(document, 'data'), []);
  }

  private gather(part: unknown, path: readonly string[]): void {
    if (!isObject(part)) this.values.set(path.join('.'), textOf(part));
    else if (path.length < DEEPEST)
      for (const [key, value] of Object.entries(part))
        if (!FURNITURE.test(key)) this.gather(value, [...path, key.slice(0, 50)]);
  }

  /** Older versions kept some as a bare value, where newer ones have `value` or `score`. */
  take(path: string): string {
    const at = this.values.has(path) ? path : path.replace(/\.(?:value|score)$/, '');
    const value = this.values.get(at) ?? '';
    this.values.delete(at);
    return value;
  }

  /** Each number that is left, with its name. Scores are in pips. */
  rest(): { words: string; isDice: boolean }[] {
    return [...this.values].flatMap(([path, value]) => {
      if (!isSet(value) || !/^[+-]?\.?\d/.test(value)) return [];
      const isDice = /(?:score|base|mod)$/.test(path) && /^-?\d{1,3}$/.test(value);
      const name = path
        .replace(/^attributes\.(\w+)/, (_, key: string) => `pilot’s ${own(ATTRIBUTES, key) ?? key}`)
        .replace(/\.(?:value|score|base)$|\.types/g, '')
        .replace(/[._-]/g, ' ');
      const amount = isDice ? (/mod$|^ra/.test(path) ? value : dieCodeOf(Number(value))) : value;
      return { words: `${name.charAt(0).toUpperCase()}${name.slice(1)}: ${amount}`, isDice };
    });
  }
}

/** Pips as a die code. Anything else stays as it is, for the draft to judge. */
const asDice = (typed: string): string =>
  /^-?\d{1,9}$/.test(typed) ? (typed.startsWith('-') ? amountOf : dieCodeOf)(Number(typed)) : typed;

const ifSet = (typed: string): string => (isSet(typed) ? typed : '');

function asScale({ combat }: Ruleset, typed: string): string {
  if (!combat.options.scaleInDice || !/^-?\d+$/.test(typed)) return typed;
  const dice = Math.round(Number(typed) / DIE);
  return dice * DIE === Number(typed) ? `${dice}` : `${dice} (${asDice(typed)} in Foundry)`;
}

/** `OD6S.COVER_THREE_QUARTERS` is `three quarters`. */
const translated = (key: string): string =>
  /^\w+\.[A-Z_]+$/.test(key)
    ? key
        .replace(/^\w+\.(?:COVER_|DAMAGE_)?/, '')
        .replaceAll('_', ' ')
        .toLowerCase()
    : key;

/** A `vehicle` or a `starship` of OpenD6 Space for Foundry VTT, or why it makes none. */
export function readVehicleActor(
  ruleset: Ruleset,
  actor: unknown,
  line: number | null,
): FoundCharacter<VehicleDescription> | string {
  const system = new SystemValues(actor);
  const vehicle = new VehicleDraft(
    ruleset,
    textOf(fieldOf(actor, 'name')),
    line,
    foundryTypeOf(actor) === 'starship',
  );
  const flags = fieldOf(fieldOf(actor, 'flags'), OUR_FLAGS);
  const notes = fieldOf(flags, 'notes');
  if (typeof notes === 'string') vehicle.addNote(notes);

  const fields = fieldsOf(ruleset, system);
  // What has been entered in Foundry since the export wins over its flags.
  if (textOf(fieldOf(flags, 'skill')) === `${fields.skill} (custom)`) fields.skill = '';
  if (fieldOf(flags, 'seats') === 'any' && fields.passengers === '0') fields.seats = 'any';
  if (fields.move === '0' && fieldOf(flags, 'move') !== undefined) fields.move = '';
  for (const field of new Set([...Object.keys(fields), ...Object.keys(isObject(flags) ? flags : {})])) {
    if (!isCraftField(field)) continue;
    const flagged = field === 'seats' ? '' : textOf(fieldOf(flags, field));
    vehicle.set(
      field,
      field === 'class' ? 'Type' : labelOfField(field),
      (fields[field] ?? '') || flagged,
      line,
    );
  }

  const specialization = system.take('specialization.value');
  if (specialization) vehicle.addNote(`Specialization: ${specialization}`);
  for (const { words, isDice } of system.rest())
    if (isDice) vehicle.keep(words, line, 'it has no field');
    else vehicle.addNote(words);
  const crew = listOf(fieldOf(fieldOf(actor, 'system') ?? fieldOf(actor, 'data'), 'crewmembers'));
  if (crew.length > 0)
    vehicle.addNote(`Crew members: ${crew.map((one) => textOf(fieldOf(one, 'name'))).join(', ')}`);

  for (const item of listOf(fieldOf(actor, 'items'))) readItem(vehicle, item, line);
  for (const effect of listOf(fieldOf(actor, 'effects')))
    vehicle.keep(effectText(effect), line, 'give it as an effect here');
  return vehicle.finish();
}

function fieldsOf(ruleset: Ruleset, system: SystemValues): Partial<Record<CraftField, string>> {
  const cost = ifSet(system.take('cost.value'));
  const level = translated(system.take('damage.value'));
  const split = ARCS.flatMap((arc) => {
    const pips = ifSet(system.take(`shields.arcs.${FOUNDRY_ARCS[arc]}.value`));
    return pips === '' ? [] : `${arc} ${asDice(pips)}`;
  });
  return {
    class: system.take('vehicle_type.value'),
    scale: asScale(ruleset, system.take('scale.score')),
    skill: system.take('skill.value'),
    move: system.take('move.value'),
    maneuverability: asDice(system.take('maneuverability.score')),
    toughness: asDice(system.take('toughness.score')),
    armor: asDice(system.take('armor.score')),
    shields: asDice(system.take('shields.value')),
    split: split.join(', '),
    crew: ifSet(system.take('crew.value')),
    passengers: system.take('passengers.value'),
    cover: translated(system.take('cover.value')),
    drive: ifSet(system.take('interstellar_drive.value')),
    price: system.take('price.value'),
    cost: /^\d{1,10}$/.test(cost) ? tellCash(ruleset, Number(cost)) : cost,
    condition: level === 'no damage' ? '' : level,
  };
}

function effectText(effect: unknown): string {
  const changes = listOf(fieldOf(effect, 'changes') ?? fieldOf(fieldOf(effect, 'system'), 'changes'));
  const told = changes.map(
    (change) => `${textOf(fieldOf(change, 'key'))} ${textOf(fieldOf(change, 'value'))}`,
  );
  return `Effect: ${textOf(fieldOf(effect, 'name') ?? fieldOf(effect, 'label'))} (${told.join(', ')})`;
}

function readItem(vehicle: VehicleDraft, item: unknown, line: number | null): void {
  const [name, type] = [textOf(fieldOf(item, 'name')), foundryTypeOf(item)];
  const system = new SystemValues(item);
  const description = tidy(withoutHtml(system.take('description')));
  for (const effect of listOf(fieldOf(item, 'effects')))
    vehicle.keep(effectText(effect), line, 'give it as an effect here');
  if (/^(?:vehicle|starship)-weapon$/.test(type)) {
    readWeapon(vehicle, { name, description, item }, system, line);
    return;
  }

  const quantity = system.take('quantity');
  const rest = system.rest();
  const details = [
    isSet(quantity) && quantity !== '1' && `Quantity: ${quantity}`,
    ...rest.map(({ words }) => words),
  ].filter(Boolean);
  const words = `${type || 'item'}: ${name}${details.length > 0 ? ` (${details.join('; ')})` : ''}`;
  if (rest.some(({ isDice }) => isDice)) vehicle.keep(words, line, 'only mounted weapons are used');
  else vehicle.addNote(words);
}

function readWeapon(
  vehicle: VehicleDraft,
  { name, description, item }: { name: string; description: string; item: unknown },
  system: SystemValues,
  line: number | null,
): void {
  const { ruleset } = vehicle;
  const [weapon, warn] = [vehicle.addWeapon(name, line), vehicle.warnAt(line)];
  const flags = fieldOf(fieldOf(item, 'flags'), OUR_FLAGS);
  vehicle.quote(weapon, name);
  if (description) weapon.notes.add(description);
  const set = (field: MountField, value: string): void => {
    weapon.set(field, labelOfField(field), value, warn);
    if (value !== '') vehicle.quote(weapon, `${labelOfField(field)}: ${value}`);
  };
  /** A score with its modifier, which stays to be noted if the sum is no rating. */
  const summed = (path: string, modifier: string, less = 0): string => {
    const [base, added] = [system.take(path), system.take(modifier)];
    const sum = Number(base) + Number(added) - less;
    if (Number.isInteger(sum) && sum >= 0) return base === '' && sum === 0 ? '' : asDice(`${sum}`);
    if (isSet(added))
      weapon.notes.keep(
        `${modifier.slice(5)} modifier ${added}`,
        warn,
        'unread-text',
        'it comes to no rating',
      );
    return asDice(base);
  };

  const wear = WEAPON_WEAR[Number(system.take('damaged'))];
  if (wear === undefined) weapon.notes.keep('damaged beyond use', warn, 'unread-text', 'here it still fires');
  else if (wear > 0)
    weapon.notes.keep('damaged', warn, 'unread-text', `its damage is ${dieCodeOf(wear)} lower`);
  set('damage', summed('damage.score', 'mods.damage', wear));
  set('fireControl', summed('fire_control.score', 'mods.attack'));
  const bands = ['short', 'medium', 'long'].map((band) => system.take(`range.${band}`));
  if (bands.some(isSet)) set('range', bands.join('/'));
  set('arcs', translated(system.take('arc.value')));
  set('ammo', ifSet(system.take('ammo.value')));
  set('scale', asScale(ruleset, ifSet(system.take('scale.score'))));
  set('difficulty', ifSet(system.take('mods.difficulty')));
  set('quantity', ifSet(system.take('quantity')));

  const skill = system.take('skill.value');
  const isUsual =
    vehicleRules(ruleset).gunnery.skills?.[0] === knownSkill(ruleset, NO_TRAITS, skill.slice(0, 100))?.id;
  if (skill !== '' && fieldOf(flags, 'skill') === skill) set('skill', craftSkillText(ruleset, skill));
  else if (!isUsual) set('skill', skill);
  const kind = system.take('damage.type');
  if (kind === 'e') weapon.fields.energy = true;
  // An export says outright what each weapon is.
  if (flags !== undefined) weapon.fields.custom = true;
  else if (kind === 'p') weapon.fields.energy = false;
  for (const detail of listOf(fieldOf(flags, 'details'))) weapon.aside(textOf(detail), warn);

  const [specialization, crew, price] = [
    system.take('specialization.value'),
    system.take('crew.value'),
    system.take('price'),
  ];
  if (specialization) weapon.notes.add(`Specialization: ${specialization}`);
  if (isSet(crew) && crew !== '1') weapon.notes.add(`Crew: ${crew}`);
  if (price) weapon.notes.add(`Price: ${price}`);
  for (const { words } of system.rest()) weapon.notes.note(words, warn);
}
