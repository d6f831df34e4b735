import { findNamed, slug } from '../../../kernel/names';
import { defined, own } from '../../../kernel/objects';
import { invalidFields, pointerStep, type Refusal } from '../../../kernel/refusal';
import type { Ruleset } from '../../../rulesets/ruleset';
import type { Description, SheetEdit } from '../../creation/description';
import { knownSkill } from '../../find-trait';
import { fitted } from '../bounds';
import { checkFit } from '../fit';
import { NO_TRAITS, TraitCollector } from '../traits';
import { type FoundCharacter, quotedText, type Warn, type Warning, warning } from '../warning';
import { actorFile, type FoundryActor, type FoundryItem } from './actor-file';
import { ActorEffects, GEAR_TYPES } from './effects';
import { actorFields } from './fields';
import { bonusOf, gearOf, itemName } from './items';
import { ATTRIBUTES, dieCodeOf, Notes, tidy, TraitNames } from './reading';

const sum = (one: number | undefined, other: number | undefined): number => (one ?? 0) + (other ?? 0);
const isTrait = ({ type }: FoundryItem): boolean => type === 'skill' || type === 'specialization';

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
  const effects = new ActorEffects(parsed.data);
  const actor = withoutEffects(parsed.data, effects);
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

  const notes = new Notes(warn);
  const traits = new TraitCollector(ruleset);
  for (const { name: attribute, rating } of rated) {
    const id = findNamed(ruleset.attributes, attribute);
    if (id !== undefined) traits.addAttribute(id, rating, warn);
    else if (rating !== dieCodeOf(0))
      notes.keep(`${attribute} ${rating}`, `${ruleset.name} has no such attribute`);
  }
  const names = addSkills(ruleset, actor, traits, notes);
  const items = actor.items ?? [];
  const borne = effects.ofActor(names, notes);
  const character: Description = defined({
    ...wordsOf(items, notes),
    gear: gearOf(items, effects, names, warn),
    effects: borne.length > 0 ? borne : undefined,
    ...traits.finish(warn),
    ...actorFields(ruleset, actor, notes),
    name: name || 'Unnamed',
    notes: notes.lines.join('\n'),
  });
  return { character: fitted(character, warn), line, warnings };
}

/** Clears each stored `mod` that an effect accounts for. */
function withoutEffects(actor: FoundryActor, { changes }: ActorEffects): FoundryActor {
  const { attributes, move } = actor.system;
  const bare = <Part>(path: string, part: Part): Part =>
    changes(`${path}.mod`) ? { ...part, mod: 0 } : part;
  const system = {
    ...actor.system,
    attributes: Object.fromEntries(
      Object.entries(attributes).map(([key, part]) => [key, bare(`attributes.${key}`, part)]),
    ),
    move: bare('move', move),
  };
  return { ...actor, system };
}

function addSkills(
  ruleset: Ruleset,
  { system, items }: FoundryActor,
  traits: TraitCollector,
  notes: Notes,
): TraitNames {
  const names = new TraitNames(ruleset);
  for (const item of items?.filter(isTrait) ?? []) {
    const name = itemName(item);
    const { base, mod, attribute, isAdvancedSkill } = item.system;
    const under = own(system.attributes, attribute?.toLowerCase() ?? '');
    const rating = dieCodeOf(
      Math.max(0, sum(base, mod) + (isAdvancedSkill ? 0 : sum(under?.base, under?.mod))),
    );
    const [id, skill] = [
      names.attributeId(attribute),
      item.type === 'skill' ? name : tidy(item.system.skill),
    ];
    if (id === undefined || !slug(skill) || !slug(name))
      notes.keep(`${name} ${rating}`, 'it rests on nothing known');
    else if (item.type === 'skill') {
      traits.addSkill({ name, rating }, knownSkill(ruleset, NO_TRAITS, name, id)?.id ?? name, id, notes.warn);
      names.addSkill(name);
    } else {
      traits.addSpecialization(skill, { name, rating }, id, notes.warn);
      names.addSpecialization(skill, name);
    }
  }
  return names;
}

/** Foundry gives these no rules of their own, so they stay words. What their effects do carries over. */
function wordsOf(items: readonly FoundryItem[], notes: Notes): SheetEdit {
  const words = { advantage: [] as string[], disadvantage: [] as string[], specialability: [] as string[] };
  for (const item of items) {
    const [name, bonus] = [itemName(item), bonusOf(item)];
    const list = own(words, item.type);
    if (list) list.push(bonus ? `${name} (${bonus})` : name);
    else if (!GEAR_TYPES.includes(item.type) && !isTrait(item))
      notes.keep(`${item.type}: ${name}`, 'it has no field');
  }
  return {
    advantages: words.advantage,
    disadvantages: words.disadvantage,
    specialAbilities: words.specialability,
  };
}
