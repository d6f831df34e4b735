import { cutShort, listed } from '../../kernel/chat';
import { Faults } from '../../kernel/faults';
import { findListed, findNamed, slug } from '../../kernel/names';
import { defined } from '../../kernel/objects';
import { invalid, invalidFields, isRefusal, Refusal } from '../../kernel/refusal';
import {
  inPips,
  NO_DICE,
  parseRating,
  plainText,
  type Rating,
  rulesetRating,
  storedRating,
} from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { MAX_VEHICLE_MOVE, type VehicleTemplate } from '../../rulesets/schema/vehicle-stats';
import { trackOf } from '../../rulesets/wound-track';
import { blankSheet, MAX_FAULTS, type SheetIdentity } from '../creation/build';
import { reviseHealth } from '../creation/revise-health';
import { findTrait } from '../find-trait';
import { unhurt } from '../health';
import type { Health, NewSheet, VehicleBody } from '../sheet';
import { readShieldSetting } from './arcs';
import type { VehicleDescription, VehicleEdit, VehicleHealthDescription } from './description';
import { readMountedWeapons } from './mounted-weapons';
import { type NewVehicleSheet, rulesOfVehicles, vehicleRules } from './vehicle';

/** The vehicle that a description or a template makes. */
export function buildVehicle(
  ruleset: Ruleset,
  description: VehicleDescription,
  identity: SheetIdentity,
): NewVehicleSheet | Refusal {
  const rules = rulesOfVehicles(ruleset);
  if (isRefusal(rules)) return rules;
  const { template: typed, shields, drive, toughness } = description;
  const isShip =
    typed === undefined && (drive ?? (shields === undefined ? 0 : storedRating(ruleset, shields)));
  const starship = Object.keys(rules.classes)
    .sort()
    .find((id) => isShip && rules.classes[id]?.starship);
  const vehicle: VehicleBody = {
    class: starship ?? rules.usualClass,
    toughness: NO_DICE,
    armor: NO_DICE,
    maneuverability: NO_DICE,
    shields: NO_DICE,
    arcs: {},
    bonuses: [],
  };
  const person = blankSheet(ruleset, identity, 'npc', null);
  const points = { character: 0, fate: 0, evil: 0, luck: 0, magic: 0 };
  const blank = {
    ...person,
    freeform: true,
    stats: { move: 0 },
    points,
    health: unhurt(ruleset, { species: null, vehicle }),
    vehicle,
  };

  if (typed === undefined && toughness === undefined)
    return invalid('invalid-vehicle', '/toughness', 'Give its "toughness", such as "4D", or a "template".');
  const base = typed === undefined ? blank : fromTemplate(ruleset, blank, typed);
  return isRefusal(base) ? base : reviseVehicle(ruleset, base, description);
}

function fromTemplate(ruleset: Ruleset, blank: NewVehicleSheet, typed: string): NewVehicleSheet | Refusal {
  const { templates } = vehicleRules(ruleset);
  const template = findListed(templates, typed);
  if (!template) {
    const choices = listed(cutShort(Object.keys(templates).sort(), 40), 'or');
    return invalid(
      'unknown-template',
      '/template',
      `There is no vehicle template "${typed}". ${choices ? `Choose ${choices}.` : 'This game has none.'}`,
    );
  }
  const made = reviseVehicle(ruleset, blank, editOfTemplate(template));
  return isRefusal(made)
    ? invalid(
        'unfit-template',
        '/template',
        `"${template.name}" does not fit this campaign's rules. ${made.detail}`,
      )
    : made;
}

function editOfTemplate({
  aliases,
  description,
  bonuses = {},
  weapons,
  ...stats
}: VehicleTemplate): VehicleEdit {
  return {
    ...stats,
    bonuses: Object.keys(bonuses)
      .sort()
      .map((trait) => ({ trait, bonus: bonuses[trait] ?? '' })),
    weapons: weapons?.map((weapon) => ({ ...weapon, custom: true })),
  };
}

/** A vehicle with an edit made to it. A refusal lists every field that could not be read. */
export function reviseVehicle<One extends NewVehicleSheet>(
  ruleset: Ruleset,
  sheet: One,
  edit: VehicleEdit,
): One | Refusal {
  const faults = new Faults();
  const { name, externalId, open, scale, notes, weapons, health } = edit;
  const vehicle = reviseBody(ruleset, sheet, edit, faults);
  const move = edit.move === undefined ? sheet.stats.move : faults.take(readMove(ruleset, edit.move));
  const revised: One = {
    ...sheet,
    ...defined({ name, externalId, open, scale, notes }),
    stats: { move },
    gear: weapons ? readMountedWeapons(ruleset, sheet, weapons, faults) : sheet.gear,
    health: health ? reviseDamage(ruleset, sheet, health, faults) : sheet.health,
    vehicle,
  };
  return faults.all.length > 0 ? invalidFields('invalid-vehicle', faults.all.slice(0, MAX_FAULTS)) : revised;
}

function reviseBody(
  ruleset: Ruleset,
  sheet: NewVehicleSheet,
  edit: VehicleEdit,
  faults: Faults,
): VehicleBody {
  const old = edit.hover === undefined ? sheet.vehicle : hovering(ruleset, sheet.vehicle, edit.hover, faults);
  const rated = (field: 'toughness' | 'armor' | 'shields' | 'maneuverability'): Rating => {
    const read = field === 'maneuverability' ? parseSigned : parseRating;
    return edit[field] === undefined
      ? old[field]
      : (faults.take(read(ruleset, edit[field], `/${field}`)) ?? old[field]);
  };
  const counted = (field: 'seats' | 'crew' | 'drawn' | 'drive' | 'price' | 'cost'): number | undefined =>
    edit[field] === undefined ? old[field] : (edit[field] ?? undefined);

  const [shields, seats, crew] = [rated('shields'), counted('seats'), counted('crew')];
  if (seats !== undefined && crew !== undefined && crew > seats)
    faults.add('/crew', `A crew of ${crew} does not fit ${seats} seats. The seats count the crew too.`);
  const kept = shields < old.shields ? {} : old.arcs;
  return defined<VehicleBody>({
    class: edit.class === undefined ? old.class : (faults.take(classNamed(ruleset, edit.class)) ?? old.class),
    skill: edit.skill === undefined ? old.skill : traitId(ruleset, sheet, edit.skill ?? ''),
    toughness: rated('toughness'),
    armor: rated('armor'),
    maneuverability: rated('maneuverability'),
    shields,
    arcs: edit.arcs ? (faults.take(readShieldSetting(ruleset, edit.arcs, shields)) ?? kept) : kept,
    seats,
    crew,
    drawn: counted('drawn'),
    enclosed: (edit.enclosed ?? old.enclosed) ? true : undefined,
    hover: old.hover,
    drive: counted('drive'),
    bonuses:
      edit.bonuses?.flatMap(({ trait: typed, bonus: amount }, at) => {
        const [trait, bonus] = [
          traitId(ruleset, sheet, typed),
          faults.take(parseSigned(ruleset, amount, `/bonuses/${at}/bonus`)),
        ];
        if (trait === undefined) faults.add(`/bonuses/${at}/trait`, 'Name the trait that it helps.');
        return trait === undefined || bonus === undefined ? [] : { trait, bonus };
      }) ?? old.bonuses,
    price: counted('price'),
    cost: counted('cost'),
  });
}

function hovering(ruleset: Ruleset, body: VehicleBody, hover: boolean, faults: Faults): VehicleBody {
  if (hover === (body.hover === true)) return body;
  const rule = vehicleRules(ruleset).hover;
  if (!rule) {
    faults.add('/hover', `${ruleset.name} has no hovering vehicles.`);
    return body;
  }
  const sign = hover ? 1 : -1;
  return {
    ...body,
    hover: hover || undefined,
    maneuverability: inPips(body.maneuverability + sign * rulesetRating(ruleset, rule.maneuverability)),
    price: body.price && Math.max(0, body.price + sign * rule.price),
  };
}

/** Reads an amount that may be negative, such as `-4D` or `-2`. A bare number counts pips. */
function parseSigned(ruleset: Ruleset, typed: string, pointer: string): Rating | Refusal {
  const text = plainText(typed).trim();
  const size = parseRating(
    ruleset,
    text.replace(/^[-+]? ?/, '+').replace(/^(\+\d+ ?d) ?-/, text.startsWith('-') ? '$1+' : '$&'),
    pointer,
  );
  if (isRefusal(size))
    return invalid(
      'invalid-rating',
      pointer,
      `"${typed}" is not an amount. Write one such as "+1D+1", "0" or "-2D".`,
    );
  return inPips(text.startsWith('-') ? 0 - size : size);
}

/** The id of a trait that the crew may have. One that the game does not list may be learned later. */
function traitId(ruleset: Ruleset, sheet: NewSheet, typed: string): string | undefined {
  const trait = findTrait(ruleset, sheet, typed);
  return isRefusal(trait) ? slug(typed) || undefined : trait.id;
}

function classNamed(ruleset: Ruleset, typed: string): string | Refusal {
  const { classes } = vehicleRules(ruleset);
  const choices = listed(Object.keys(classes).sort(), 'or');
  return (
    findNamed(classes, typed) ??
    invalid('invalid-vehicle', '/class', `"${typed}" is no class of craft. Choose ${choices}.`)
  );
}

/** Move in dice is kept as its pips. */
function readMove(ruleset: Ruleset, typed: number | string): number | Refusal {
  if (vehicleRules(ruleset).moveInDice) return parseRating(ruleset, `${typed}`, '/move');
  const move = /^\d+(\.\d+)?$/.test(`${typed}`.trim()) ? Number(typed) : Infinity;
  return move <= MAX_VEHICLE_MOVE
    ? move
    : invalid(
        'invalid-vehicle',
        '/move',
        `Give the ground that it covers in a round, from 0 to ${MAX_VEHICLE_MOVE}.`,
      );
}

/** A vehicle that is set to undamaged has all its parts back, unless they are given too. */
export function reviseDamage(
  ruleset: Ruleset,
  sheet: NewSheet,
  given: VehicleHealthDescription,
  faults: Faults,
  at = '/health',
): Health {
  const health = reviseHealth(ruleset, sheet, given, faults, at);
  const isMended = given.wound !== undefined && health.wound === trackOf(ruleset, sheet).unhurt.id;
  const parts = { ...(isMended ? {} : sheet.health.damaged), ...defined(given.damaged ?? {}) };
  const damaged = Object.entries(parts).filter(([, lost]) => lost > 0);
  return damaged.length > 0 ? { ...health, damaged: Object.fromEntries(damaged) } : health;
}
