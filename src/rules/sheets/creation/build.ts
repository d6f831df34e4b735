import type { Dice } from '../../dice/roll';
import { listed } from '../../kernel/chat';
import { Faults } from '../../kernel/faults';
import { findNamed } from '../../kernel/names';
import { defined, own } from '../../kernel/objects';
import { invalid, invalidFields, isRefusal, type Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import type { Template } from '../../rulesets/schema/characters';
import type { CharacterKind } from '../../rulesets/schema/sheet-fields';
import { trackOf } from '../../rulesets/wound-track';
import { liveEffects } from '../active-effects';
import { cappedPoints, maxPoints } from '../derived';
import type { CharacterEvent } from '../events';
import { amountRoll } from '../healing';
import { unhurt } from '../health';
import { weeklyIncome } from '../money/cash';
import { bundleOf, withSpeciesOptions } from '../options/read';
import { castingTrait } from '../powers/known';
import { rollerOf } from '../rolls';
import type { ActiveEffect, Gear, NewSheet, Sheet } from '../sheet';
import { attributeTrait, inOrder, isExtranormal, traitFor } from '../traits';
import type { Description, SheetEdit } from './description';
import { revise } from './revise';
import type { Pointers } from './revise-traits';

export const MAX_FAULTS = 200;

export interface SheetIdentity {
  readonly id: string;
  readonly owner: string | null;
}

/** A sheet as far as it could be read, and what could not. */
export interface Draft {
  readonly sheet: NewSheet;
  readonly faults: Faults;
  readonly pointers: Pointers;
  /** The attributes that nobody gave, which stand at the least allowed. */
  readonly missing: readonly string[];
  readonly creation: Description['creation'];
}

/** The sheet that a description or a template makes. It is held to no budget, and throws no dice. */
export function buildSheet(
  ruleset: Ruleset,
  description: Description,
  identity: SheetIdentity,
): NewSheet | Refusal {
  const draft = draftSheet(ruleset, description, identity);
  if (isRefusal(draft)) return draft;
  return draft.faults.all.length > 0 ? unreadable(draft.faults) : draft.sheet;
}

export const unreadable = (faults: Faults): Refusal =>
  invalidFields('invalid-character', faults.all.slice(0, MAX_FAULTS));

export function draftSheet(
  ruleset: Ruleset,
  description: Description,
  identity: SheetIdentity,
): Draft | Refusal {
  const template =
    description.template === undefined ? undefined : findTemplate(ruleset, description.template);
  if (isRefusal(template)) return template;
  const kind = description.kind ?? (identity.owner === null ? template?.kind : undefined) ?? 'pc';
  const typed =
    description.species === undefined ? (template?.species ?? ruleset.creation.species) : description.species;
  let base = blankSheet(ruleset, identity, kind, typed ? (findNamed(ruleset.species, typed) ?? typed) : null);

  if (template) {
    const faults = new Faults();
    base = revise(ruleset, base, revisionOf(ruleset, template), faults);
    const [fault] = faults.all;
    if (fault)
      return invalid(
        'unfit-template',
        '/template',
        `"${template.name}" does not fit this campaign's rules. ${fault.detail}`,
      );
    base = {
      ...filled(ruleset, base),
      options: bundleOf(ruleset, template.options),
      powers: template.powers?.filter((id) => isCastable(ruleset, base, id)) ?? [],
    };
  }
  const faults = new Faults();
  const pointers: Pointers = new Map();
  // Tokens start full: revising brings them down to their maximum.
  const points = { ...base.points };
  for (const { kind } of cappedPoints(ruleset))
    if (maxPoints(ruleset, base, kind) !== undefined) points[kind] = Infinity;
  const revised = revise(ruleset, { ...base, points }, description, faults, pointers);
  const { speciesOptions = true } = description;
  const sheet = speciesOptions
    ? { ...revised, options: withSpeciesOptions(ruleset, revised.options, [null, revised.species]) }
    : revised;
  const missing = inOrder(ruleset.attributes).filter(
    (id) => !isExtranormal(ruleset, id) && !Object.hasOwn(sheet.attributes, id),
  );
  return { sheet: filled(ruleset, sheet), faults, pointers, missing, creation: description.creation };
}

/** A template leaves out a power that house rules have removed, or whose skill they have. */
function isCastable(ruleset: Ruleset, sheet: NewSheet, id: string): boolean {
  const power = own(ruleset.powers ?? {}, id);
  return power !== undefined && castingTrait(ruleset, sheet, power) !== undefined;
}

function filled(ruleset: Ruleset, sheet: NewSheet): NewSheet {
  const ids = inOrder(ruleset.attributes).filter(
    (id) => !isExtranormal(ruleset, id) || Object.hasOwn(sheet.attributes, id),
  );
  return {
    ...sheet,
    attributes: Object.fromEntries(ids.map((id) => [id, attributeTrait(ruleset, sheet, id).rating])),
  };
}

function findTemplate({ templates }: Ruleset, typed: string): Template | Refusal {
  const template = own(templates, findNamed(templates, typed) ?? '');
  if (template) return template;
  const choices = listed(Object.keys(templates).sort().slice(0, 30), 'or');
  return invalid(
    'unknown-template',
    '/template',
    `There is no template "${typed}". ${choices ? `Choose ${choices}.` : 'This game has none.'}`,
  );
}

/** What house rules have taken out of the game is left out, so that a template outlives small changes. */
function revisionOf(ruleset: Ruleset, template: Template): SheetEdit {
  const {
    attributes,
    skills = {},
    skillAttributes = {},
    gear,
    stats,
    vocation,
    woundLevels,
    freeform,
    scale,
  } = template;
  const nameOf = (attribute: string | undefined): string | undefined =>
    own(ruleset.attributes, attribute ?? '')?.name;
  return {
    attributes: Object.entries(attributes).flatMap(([id, rating]) => {
      const name = nameOf(id);
      return name === undefined ? [] : { name, rating };
    }),
    skills: Object.keys(skills)
      .sort()
      .flatMap((id) => {
        const known = own(ruleset.skills, id);
        const attribute = nameOf(known?.attribute ?? own(skillAttributes, id));
        const name = known?.name ?? id.replaceAll('-', ' ');
        return attribute === undefined ? [] : { name, attribute, rating: skills[id] ?? '' };
      }),
    gear: gear?.map((name) => ({ name })),
    stats,
    vocation,
    woundLevels,
    freeform,
    scale,
  };
}

/** Where a species starts, before any points are moved. */
export const startingStats = (ruleset: Ruleset, species: string | null): NewSheet['stats'] =>
  defined({ ...ruleset.stats, ...own(ruleset.species, species ?? '')?.stats });

export function blankSheet(
  ruleset: Ruleset,
  { id, owner }: SheetIdentity,
  kind: CharacterKind,
  species: string | null,
): NewSheet {
  const starting = Object.entries(ruleset.creation[kind].points).filter(([point]) =>
    Object.hasOwn(ruleset.points, point),
  );
  return {
    id,
    name: '',
    externalId: null,
    chosenByPlayer: [],
    kind,
    owner,
    open: false,
    freeform: false,
    fallen: false,
    attributes: {},
    capped: [],
    skills: [],
    specializations: [],
    stats: startingStats(ruleset, species),
    scale: 0,
    strengthDamage: null,
    gear: [],
    inHand: null,
    options: [],
    powers: [],
    effects: [],
    points: { character: 0, fate: 0, evil: 0, luck: 0, magic: 0, ...Object.fromEntries(starting) },
    health: unhurt(ruleset, { species }),
    woundThresholds: null,
    woundLevels: null,
    species,
    vocation: null,
    funds: null,
    advantages: [],
    disadvantages: [],
    specialAbilities: [],
    personality: [],
    notes: '',
  };
}

/**
 * The event that brings a sheet into play. Where the campaign uses them and none were given, Body Points are rolled here,
 * and a player character gets a week's cash.
 */
export function characterCreated(ruleset: Ruleset, made: NewSheet, dice: Dice): CharacterEvent {
  const cash = made.cash ?? (made.kind === 'pc' ? weeklyIncome(ruleset, made) : 0);
  const sheet = cash > 0 ? { ...made, cash } : made;
  const base =
    trackOf(ruleset, sheet).injury.kind === 'body-points' ? ruleset.healing.bodyPoints?.base : undefined;
  if (base === undefined || sheet.stats.hitPoints !== undefined)
    return { type: 'character-created', character: sheet.id, sheet };
  const { name, rating } = traitFor(ruleset, sheet, 'strength');
  const roll = amountRoll(ruleset, rating, { purpose: 'body-points' }, rollerOf(sheet, name));
  const hitPoints = Math.max(1, base + (roll ? dice.roll(roll).total : rating));
  return {
    type: 'character-created',
    character: sheet.id,
    sheet: { ...sheet, stats: { ...sheet.stats, hitPoints } },
  };
}

/** A numbered copy is a character of its own. */
export function characterCopied({ version, logIndex, ...sheet }: Sheet): CharacterEvent {
  return { type: 'character-created', character: sheet.id, sheet };
}

const isPermanent = ({ seconds, until, untilUsed, casting }: ActiveEffect): boolean =>
  seconds === null && until.length === 0 && !untilUsed && !casting;

/** Another of the same kind, who has been through none of the original's fights. */
export function freshCopy(ruleset: Ruleset, original: Sheet, id: string, name: string): Sheet {
  const gear = original.gear.map((item): Gear =>
    item.place === 'dropped' ? { ...item, place: 'equipped' } : item,
  );
  const inHand = original.inHand ?? original.gear.find(({ place }) => place === 'dropped')?.id ?? null;
  return {
    ...original,
    id,
    name,
    externalId: null,
    chosenByPlayer: [],
    gear,
    inHand,
    options: original.options.map((option) => ({ ...option, used: 0 })),
    effects: liveEffects(original).filter(isPermanent),
    health: unhurt(ruleset, original),
  };
}
