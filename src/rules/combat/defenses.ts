import { findTrait } from '../characters/find-trait';
import type { Forced } from '../characters/rolls';
import { attributeTrait, own, traitFor } from '../characters/traits';
import { damageRoll, weaponInHand, weaponTrait } from '../characters/weapons';
import { counted, listed } from '../chat';
import { wholeDice } from '../dice/rating';
import type { RollSpec } from '../dice/roll';
import { findNamed } from '../names';
import { conflict, invalid, isRefusal, type Refusal } from '../refusal';
import { type Difficulty, difficultyOf } from '../resolution/outcome';
import type { DefenseRule } from '../rulesets/schema/combat';
import { type Burden, checkAble, effortRoll, type Stakes } from './actions';
import type { Combatant } from './encounter';
import type { Field } from './field';
import { NONE } from './steps/step';
import type { Strike } from './strike';

export interface Defense extends DefenseRule {
  readonly id: string;
}

export interface DefenseFields extends Stakes {
  /** Of a spell. */
  readonly difficulty?: Difficulty;
  readonly trait?: string;
}

/** A defense that has passed its checks. A block rolls nothing until there is a blow to block. */
export type DefensePlan = { readonly id: string; readonly full: boolean } & (
  | { readonly kind: 'evade'; readonly spec: RollSpec }
  | { readonly kind: 'block' }
  | { readonly kind: 'spell'; readonly spec: RollSpec; readonly difficulty: number }
);

/** In an order of their own, since a stored ruleset keeps none. */
export function defensesOf({ rules }: Field): Defense[] {
  const kinds = ['dodge', 'parry', 'block', 'spell'];
  const rank = ({ kind, full }: Defense): number => kinds.indexOf(kind) + (full ? kinds.length : 0);
  return Object.entries(rules.defenses)
    .map(([id, rule]) => ({ id, ...rule }))
    .sort((a, b) => rank(a) - rank(b) || (a.id < b.id ? -1 : 1));
}

export function defenseNamed(field: Field, typed: string, pointer = '/defense'): Defense | Refusal {
  const { defenses } = field.rules;
  const id = Object.hasOwn(defenses, typed) ? typed : findNamed(defenses, typed);
  const rule = id === undefined ? undefined : defenses[id];
  if (id !== undefined && rule) return { id, ...rule };
  const choices = listed([...defensesOf(field).map((one) => one.id), NONE], 'or');
  return invalid('unknown-defense', pointer, `"${typed}" is not a defense in this game. Choose ${choices}.`);
}

/** Whether a spell is worth offering. Anyone may still ask to cast one. */
export function isCaster(field: Field, id: string): boolean {
  const sheet = field.sheet(id);
  const { kind, learned } = traitFor(field.game, sheet, 'spell');
  return sheet.vocation !== null || (kind !== 'attribute' && learned);
}

export function planDefense(
  field: Field,
  who: Combatant,
  defense: Defense,
  burden: Burden,
  fields: DefenseFields,
): DefensePlan | Refusal {
  const { id, full, kind } = defense;
  if (kind === 'block') return checkBlock(field, who) ?? { id, full, kind };

  const sheet = field.sheet(who.id);
  const chosen = kind === 'spell' ? fields.trait : undefined;
  const trait =
    chosen === undefined ? traitFor(field.game, sheet, kind) : findTrait(field.game, sheet, chosen);
  if (isRefusal(trait)) return trait;
  const modifiers = [{ flat: defense.bonus, reason: defense.name.toLowerCase() }];
  const spec = effortRoll(field, who.id, { purpose: 'defense', trait, burden, modifiers }, fields);
  if (isRefusal(spec)) return spec;
  if (kind !== 'spell') return { id, full, kind: 'evade', spec };
  const difficulty = difficultyOf(field.game, fields.difficulty ?? defense.difficulty ?? 0);
  return isRefusal(difficulty) ? difficulty : { id, full, kind, spec, difficulty };
}

function checkBlock(field: Field, who: Combatant): Refusal | undefined {
  const sheet = field.sheet(who.id);
  const item = weaponInHand(sheet);
  if (!item) return conflict('cannot-block', `${sheet.name} has no weapon in hand to block with.`);
  const { attribute } = weaponTrait(field.game, sheet, item, item.weapon.melee ? 'melee' : 'ranged');
  const most = Math.max(0, wholeDice(attributeTrait(field.game, sheet, attribute).rating) - 1);
  if (who.blocks < most) return undefined;
  return conflict(
    'cannot-block',
    `${sheet.name} can make ${counted(most, 'block')} a round with the ${item.name}.`,
  );
}

/** The defender's weapon damage, which comes off the blow. */
export function blockOf(field: Field, id: string, defense: string): Forced {
  const sheet = field.sheet(id);
  const item = weaponInHand(sheet);
  const rule = own(field.rules.defenses, defense);
  if (!item || !rule) return 0;
  const modifiers = [{ flat: rule.bonus, reason: rule.name.toLowerCase() }];
  return damageRoll(field.game, sheet, item, { purpose: 'block', modifiers, encounter: field.id });
}

/** The defenses that the target already keeps up, and that work against this attack. */
export function standingDefenses(field: Field, { target, use }: Strike) {
  const who = field.combatant(target);
  const kind = who.guard && own(field.rules.defenses, who.guard.defense)?.kind;
  return {
    guard: kind === 'dodge' || (kind === 'parry' && use === 'melee') ? who.guard : null,
    block: who.blocking !== null && !checkBlock(field, who) ? who.blocking : null,
    ward: who.ward?.amount ?? 0,
  };
}

export function alreadyStands(field: Field, strike: Strike, { kind }: Defense): boolean {
  const { guard, block, ward } = standingDefenses(field, strike);
  return kind === 'block' ? block !== null : kind === 'spell' ? ward > 0 : guard !== null;
}

/**
 * A defense made out of turn, against an attack that has been declared.
 * @param by who makes it, since a spell can protect someone else
 */
export function planReaction(
  field: Field,
  strike: Strike,
  defense: Defense,
  fields: DefenseFields = {},
  by = strike.target,
): DefensePlan | Refusal {
  const who = field.combatant(by);
  const name = field.name(strike.target);
  if (defense.kind === 'parry' && strike.use !== 'melee')
    return conflict('cannot-defend', `${name} can parry only a hand-to-hand attack.`);
  if (alreadyStands(field, strike, defense))
    return conflict('cannot-defend', `${name} already keeps up such a defense.`);
  return (
    checkAble(field, who.id) ??
    checkReaction(field, who, defense) ??
    planDefense(field, who, defense, reactionBurden(field, who), fields)
  );
}

function checkReaction(field: Field, who: Combatant, { full }: Defense): Refusal | undefined {
  const { cost, limit } = field.rules.reactions;
  const sheet = field.sheet(who.id);
  const partOfTurn = cost === 'coming-action';
  if (who.forfeit && (full || partOfTurn))
    return conflict('cannot-defend', `A full defense has already taken ${sheet.name}'s coming turn.`);
  if (full && partOfTurn && who.reactions > 0)
    return conflict('not-the-only-action', `${sheet.name} has already spent an action of the coming turn.`);

  const most = limit === undefined ? Infinity : wholeDice(attributeTrait(field.game, sheet, limit).rating);
  if (who.reactions < most) return undefined;
  return conflict('cannot-defend', `${sheet.name} can make ${counted(most, 'defense')} between two turns.`);
}

/** The target's tally of actions once it has reacted. */
export function afterReacting(
  { rules }: Field,
  who: Combatant,
): Pick<Combatant, 'used' | 'extra' | 'reactions'> {
  const { declared, used, extra } = who;
  const reactions = who.reactions + 1;
  if (rules.reactions.cost !== 'round-action') return { used, extra, reactions };
  return used < declared ? { used: used + 1, extra, reactions } : { used, extra: extra + 1, reactions };
}

function reactionBurden(field: Field, who: Combatant): Burden {
  const { extra, reactions } = afterReacting(field, who);
  const actions = { 'coming-action': reactions, 'round-action': who.declared + extra, 'coming-penalty': 1 };
  return { actions: actions[field.rules.reactions.cost], modifiers: [] };
}

/** Every defense that the target could make against this attack. */
export const possibleReactions = (field: Field, strike: Strike): DefensePlan[] =>
  possible(field, strike, strike.target, defensesOf(field));

/** Every spell with which someone else could protect it. */
export const possibleWards = (field: Field, strike: Strike, by: string): DefensePlan[] =>
  possible(
    field,
    strike,
    by,
    defensesOf(field).filter(({ kind }) => kind === 'spell'),
  );

function possible(field: Field, strike: Strike, by: string, defenses: readonly Defense[]): DefensePlan[] {
  return defenses.flatMap((defense) => {
    if (defense.kind === 'spell' && !isCaster(field, by)) return [];
    const plan = planReaction(field, strike, defense, {}, by);
    return isRefusal(plan) ? [] : [plan];
  });
}

/** The target's allies who would be asked to protect it. */
export function protectorsOf(field: Field, strike: Strike): string[] {
  const { side } = field.combatant(strike.target);
  const protectors: string[] = [];
  for (const { id, side: theirs } of field.combatants) {
    if (theirs !== side || id === strike.target || id === strike.attacker) continue;
    if (field.hasSay(id) && possibleWards(field, strike, id).length > 0) protectors.push(id);
  }
  return protectors;
}
