import { findNamed, nameKey, slug } from '../../../kernel/names';
import { defined, own } from '../../../kernel/objects';
import { invalidFields, pointerStep, type Refusal } from '../../../kernel/refusal';
import type { Ruleset } from '../../../rulesets/ruleset';
import { usualTrack } from '../../../rulesets/wound-track';
import type { Description, GearDescription, SheetEdit } from '../../creation/description';
import { knownSkill } from '../../find-trait';
import { fitted } from '../bounds';
import { checkFit } from '../fit';
import { COLOR_CODE, withoutHtml } from '../text/marks';
import { NO_TRAITS, TraitCollector } from '../traits';
import { type FoundCharacter, quotedText, type Warn, type Warning, warning } from '../warning';
import { actorFile, type FoundryActor } from './actor-file';
import { dieCodeOf, readFoundryItem, type Wielder } from './items';

const ATTRIBUTES: Readonly<Record<string, string>> = {
  agi: 'Agility',
  str: 'Strength',
  mec: 'Mechanical',
  kno: 'Knowledge',
  per: 'Perception',
  tec: 'Technical',
  met: 'Metaphysics',
};
const WOUNDS = [
  'healthy',
  'stunned',
  'wounded',
  'severely wounded',
  'incapacitated',
  'mortally wounded',
  'dead',
];
const GEAR_TYPES = ['weapon', 'armor', 'gear', 'cybernetic'];
const REMARKS = ['gender', 'age', 'height', 'weight', 'description', 'background'] as const;

const tidy = (text: string | null | undefined): string =>
  (text ?? '')
    .replace(COLOR_CODE, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
const prose = (html: string | null | undefined): string => tidy(withoutHtml(html ?? ''));
const sum = (one: number | undefined, other: number | undefined): number => (one ?? 0) + (other ?? 0);

/** An actor of the OpenD6 Space system for Foundry VTT. Faults point into the actor. */
export function readActor(ruleset: Ruleset, file: unknown, line: number | null): FoundCharacter | Refusal {
  const parsed = actorFile.safeParse(file);
  if (!parsed.success) {
    const faults = parsed.error.issues.slice(0, 50).map(({ path, message }) => ({
      pointer: path.map(pointerStep).join(''),
      detail: `The Foundry actor${line === null ? '' : ` on line ${line}`} cannot be read${path.length > 0 ? ` at ${quotedText(path.join('.'))}` : ''}. ${message}`,
    }));
    return invalidFields('invalid-actor', faults);
  }
  const actor = parsed.data;
  const warnings: Warning[] = [];
  const warn: Warn = (code, detail) => warnings.push(warning(code, line, detail));
  const name = tidy(actor.name);
  if (!name) warn('missing-name', 'The actor has no name.');

  const rated = Object.entries(actor.system.attributes)
    .filter(([, { base }]) => base !== undefined)
    .map(([key, { base, mod }]) => ({
      name: own(ATTRIBUTES, key) ?? key,
      rating: dieCodeOf(Math.max(0, sum(base, mod))),
    }));
  const stranger = checkFit(ruleset, rated, `The actor ${quotedText(name)}`, '');
  if (stranger) return stranger;

  const notes: string[] = [];
  const traits = new TraitCollector(ruleset);
  for (const { name: attribute, rating } of rated) {
    const id = findNamed(ruleset.attributes, attribute);
    if (id !== undefined) traits.addAttribute(id, rating, warn);
    else if (rating !== dieCodeOf(0))
      keep(`${attribute} ${rating}`, `${ruleset.name} has no such attribute`, notes, warn);
  }
  const character: Description = {
    ...itemsOf(ruleset, actor, traits, notes, warn),
    ...traits.finish(warn),
    ...fieldsOf(ruleset, actor, notes, warn),
    name: name || 'Unnamed',
    notes: notes.join('\n'),
  };
  return { character: fitted(character, warn), line, warnings };
}

function keep(what: string, why: string, notes: string[], warn: Warn): void {
  notes.push(what);
  warn('unread-text', `${quotedText(what)} is kept in the notes: ${why}.`);
}

function itemsOf(
  ruleset: Ruleset,
  { system, items }: FoundryActor,
  traits: TraitCollector,
  notes: string[],
  warn: Warn,
): SheetEdit {
  const idOf = (key: string | null | undefined) =>
    findNamed(ruleset.attributes, own(ATTRIBUTES, key?.toLowerCase() ?? '') ?? key ?? '');
  const specializations = new Map<string, string>();
  const wielder: Wielder = {
    specializations,
    attribute: (key) => own(ruleset.attributes, idOf(key) ?? '')?.name,
  };
  const named = (items ?? []).map((item) => ({ item, name: tidy(item.name) || 'unnamed' }));

  for (const { item, name } of named.filter(
    ({ item }) => item.type === 'skill' || item.type === 'specialization',
  )) {
    const { base, mod, attribute, isAdvancedSkill } = item.system;
    const under = own(system.attributes, attribute?.toLowerCase() ?? '');
    const rating = dieCodeOf(
      Math.max(0, sum(base, mod) + (isAdvancedSkill ? 0 : sum(under?.base, under?.mod))),
    );
    const [id, skill] = [idOf(attribute), item.type === 'skill' ? name : tidy(item.system.skill)];
    if (id === undefined || !slug(skill) || !slug(name))
      keep(`${name} ${rating}`, 'it rests on nothing known', notes, warn);
    else if (item.type === 'skill')
      traits.addSkill({ name, rating }, knownSkill(ruleset, NO_TRAITS, name, id)?.id ?? name, id, warn);
    else {
      traits.addSpecialization(skill, { name, rating }, id, warn);
      specializations.set(nameKey(`${skill}: ${name}`), `${skill}: ${name}`);
    }
  }

  const gear: GearDescription[] = [];
  const words = { advantage: [] as string[], disadvantage: [] as string[], specialability: [] as string[] };
  for (const { item, name } of named) {
    const { type } = item;
    const list = own(words, type);
    if (list) list.push(name);
    else if (GEAR_TYPES.includes(type)) gear.push(readFoundryItem(name, item, wielder, warn));
    else if (type !== 'skill' && type !== 'specialization')
      keep(`${type}: ${name}`, 'it has no field', notes, warn);
  }
  return {
    gear,
    advantages: words.advantage,
    disadvantages: words.disadvantage,
    specialAbilities: words.specialability,
  };
}

function fieldsOf(
  ruleset: Ruleset,
  { type, system, effects }: FoundryActor,
  notes: string[],
  warn: Warn,
): SheetEdit {
  const { move, wounds, funds, credits } = system;
  const { max, current } = wounds.body_points;
  const byPoints = usualTrack(ruleset).countsPoints && Boolean(max);
  const level = WOUNDS[wounds.value ?? 0];
  const wound = level && findNamed(ruleset.injury.levels, level);
  if (!wound) keep(`Wound: ${level ?? wounds.value ?? ''}`, `${ruleset.name} has no such level`, notes, warn);
  if (effects?.length)
    warn('skipped', 'Active effects were skipped. Any that are already in a "mod" still count.');

  if (Number(credits.value ?? 0) !== 0) notes.push(`Credits ${tidy(credits.value)}`);
  for (const field of REMARKS) {
    const text = prose(system[field].content);
    if (text) notes.push(`${field.charAt(0).toUpperCase()}${field.slice(1)}: ${text}`);
  }
  return defined<SheetEdit>({
    kind: type === 'character' ? 'pc' : 'npc',
    species: prose(system.species.content) || undefined,
    vocation: prose(system.chartype.content) || undefined,
    personality: [prose(system.personality.content)].filter(Boolean),
    funds: funds.score ? dieCodeOf(funds.score) : undefined,
    scale: sum(system.scale.score, system.scale.mod),
    stats: defined({
      move: move.value === undefined ? undefined : sum(move.value, move.mod),
      hitPoints: max === 0 ? undefined : max,
    }),
    points: { character: system.characterpoints.value ?? 0, fate: system.fatepoints.value ?? 0 },
    health: byPoints ? defined({ hitPoints: current }) : defined({ wound }),
  });
}
