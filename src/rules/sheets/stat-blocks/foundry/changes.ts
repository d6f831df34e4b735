import { printSum } from '../../../dice/adjustments';
import { own } from '../../../kernel/objects';
import { inPips } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import type { ModifierDescription } from '../../modifiers';
import type { FoundryEffect } from './actor-file';
import { type TraitNames, wholeIn } from './reading';

export type EffectChange = FoundryEffect['changes'][number];
type Target = Omit<ModifierDescription, 'add'>;

export const MAX_PIPS = 150;

/** The numbers of an actor that an effect may add to. A `trait` is the id of a skill here. */
const TARGETS: Readonly<Record<string, Target>> = {
  'ranged.mod': { on: 'attack', range: ['point-blank', 'short', 'medium', 'long'] },
  'melee.mod': { on: 'attack', trait: 'melee-combat' },
  'brawl.mod': { on: 'attack', trait: 'brawling' },
  'dodge.mod': { on: 'evasion', trait: 'dodge' },
  'parry.mod': { on: 'evasion', trait: 'melee-combat' },
  'block.mod': { on: 'evasion', trait: 'brawling' },
  'initiative.mod': { on: 'initiative' },
  'strengthdamage.mod': { on: 'damage', range: ['melee'] },
  'pr.mod': { on: 'resistance', against: 'physical' },
  'er.mod': { on: 'resistance', against: 'energy' },
  'move.mod': { on: 'move' },
  'move.value': { on: 'move' },
  'scale.score': { on: 'scale' },
  roll_mod: { on: 'roll' },
};

const OF_AN_ATTRIBUTE = /^attributes\.(\w+)\.(?:mod|base)$/;
const OF_A_SKILL =
  /^(?:customeffects\.(skill|specialization)s\.(.+)|(?:items\.)?(skill|specialization)s?\.(.+?)\.(?:system\.|data\.)?(?:mod|base))$/;

/** The system's own mode adds too. Newer versions name the modes, and older ones number them. */
const ADDING = ['add', 'custom', '2', '0', ''];

export const adds = ({ type, mode }: EffectChange): boolean => ADDING.includes(type || mode);
export const pathOf = ({ key }: EffectChange): string => key.replace(/^(?:system|data)\./, '');

/** `+1D+1`, or `-2`. */
export const addedPips = (ruleset: Ruleset, pips: number): string =>
  printSum(ruleset, { rating: inPips(pips) });

/** One change of an active effect as a modifier, if it adds a plain number to something that this game has. */
export function modifierFrom(change: EffectChange, names: TraitNames): ModifierDescription | undefined {
  const amount = wholeIn(change.value, MAX_PIPS);
  const target = targetOf(pathOf(change), names);
  if (!amount || !target || !adds(change)) return undefined;
  const isFlat = target.on === 'move' || target.on === 'scale';
  return { ...target, add: isFlat ? `${amount > 0 ? '+' : ''}${amount}` : addedPips(names.ruleset, amount) };
}

function targetOf(path: string, names: TraitNames): Target | undefined {
  const listed = own(TARGETS, path);
  if (listed && listed.trait === undefined) return listed;
  const trait = listed?.trait === undefined ? traitAt(path, names) : names.skill(listed.trait);
  return trait === undefined ? undefined : { on: 'roll', ...listed, trait };
}

function traitAt(path: string, names: TraitNames): string | undefined {
  const [, attribute] = OF_AN_ATTRIBUTE.exec(path) ?? [];
  if (attribute !== undefined) return names.attribute(attribute);
  const [, kind, name] = OF_A_SKILL.exec(path)?.filter(Boolean) ?? [];
  if (name === undefined) return undefined;
  return kind === 'skill' ? names.skill(name) : names.specialization(name);
}
