import { type Difficulty, difficultyOf } from '../dice/outcome';
import { counted, listed } from '../kernel/chat';
import { findNamed } from '../kernel/names';
import { own } from '../kernel/objects';
import { conflict, invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { wholeDice } from '../rulesets/rating';
import type { DefenseRule } from '../rulesets/schema/combat';
import { findTrait } from '../sheets/find-trait';
import type { ForcedRoll } from '../sheets/rolls';
import { attributeTrait, traitFor } from '../sheets/traits';
import { damageRoll, weaponInHand, weaponTrait } from '../sheets/weapons';
import { type ActionPenalty, checkAble, effortRoll, type RollExtras } from './actions';
import type { ReadonlyFight } from './readonly-fight';
import type { DefensePlan, Strike } from './state/attack';
import type { Combatant } from './state/encounter';
import { NONE } from './state/prompt';

export interface Defense extends DefenseRule {
  readonly id: string;
}

export interface DefenseFields extends RollExtras {
  /** Of a spell. */
  readonly difficulty?: Difficulty;
  readonly trait?: string;
}

/** In an order of their own, since a stored ruleset keeps none. */
export function defensesOf({ rules }: ReadonlyFight): Defense[] {
  const kinds = ['dodge', 'parry', 'block', 'spell'];
  const rank = ({ kind, full }: Defense): number => kinds.indexOf(kind) + (full ? kinds.length : 0);
  return Object.entries(rules.defenses)
    .map(([id, rule]) => ({ id, ...rule }))
    .sort((a, b) => rank(a) - rank(b) || (a.id < b.id ? -1 : 1));
}

export function defenseNamed(fight: ReadonlyFight, typed: string, pointer = '/defense'): Defense | Refusal {
  const { defenses } = fight.rules;
  const id = Object.hasOwn(defenses, typed) ? typed : findNamed(defenses, typed);
  const rule = id === undefined ? undefined : defenses[id];
  if (id !== undefined && rule) return { id, ...rule };
  const choices = listed([...defensesOf(fight).map((one) => one.id), NONE], 'or');
  return invalid('unknown-defense', pointer, `"${typed}" is not a defense in this game. Choose ${choices}.`);
}

/** Whether a spell is worth offering. Anyone may still ask to cast one. */
export function isCaster(fight: ReadonlyFight, id: string): boolean {
  const sheet = fight.sheet(id);
  const { kind, learned } = traitFor(fight.ruleset, sheet, 'spell');
  return sheet.vocation !== null || (kind !== 'attribute' && learned);
}

export function planDefense(
  fight: ReadonlyFight,
  who: Combatant,
  defense: Defense,
  penalty: ActionPenalty,
  fields: DefenseFields,
): DefensePlan | Refusal {
  const { id, full, kind } = defense;
  if (kind === 'block') return checkBlock(fight, who) ?? { id, full, kind };

  const sheet = fight.sheet(who.id);
  const chosen = kind === 'spell' ? fields.trait : undefined;
  const trait =
    chosen === undefined ? traitFor(fight.ruleset, sheet, kind) : findTrait(fight.ruleset, sheet, chosen);
  if (isRefusal(trait)) return trait;
  const modifiers = [{ flat: defense.bonus, reason: defense.name.toLowerCase() }];
  const spec = effortRoll(fight, who.id, { purpose: 'defense', trait, penalty, modifiers }, fields);
  if (isRefusal(spec)) return spec;
  if (kind !== 'spell') return { id, full, kind: 'evade', spec };
  const difficulty = difficultyOf(fight.ruleset, fields.difficulty ?? defense.difficulty ?? 0);
  return isRefusal(difficulty) ? difficulty : { id, full, kind, spec, difficulty };
}

function checkBlock(fight: ReadonlyFight, who: Combatant): Refusal | undefined {
  const sheet = fight.sheet(who.id);
  const item = weaponInHand(sheet);
  if (!item) return conflict('cannot-block', `${sheet.name} has no weapon in hand to block with.`);
  const { attribute } = weaponTrait(fight.ruleset, sheet, item, item.weapon.melee ? 'melee' : 'ranged');
  const most = Math.max(0, wholeDice(attributeTrait(fight.ruleset, sheet, attribute).rating) - 1);
  if (who.blocks < most) return undefined;
  return conflict(
    'cannot-block',
    `${sheet.name} can make ${counted(most, 'block')} a round with the ${item.name}.`,
  );
}

/** The defender's weapon damage, which comes off the blow. */
export function blockOf(fight: ReadonlyFight, id: string, defense: string): ForcedRoll {
  const sheet = fight.sheet(id);
  const item = weaponInHand(sheet);
  const rule = own(fight.rules.defenses, defense);
  if (!item || !rule) return 0;
  const modifiers = [{ flat: rule.bonus, reason: rule.name.toLowerCase() }];
  return damageRoll(fight.ruleset, sheet, item, { purpose: 'block', modifiers, encounter: fight.id });
}

/** The defenses that the target already keeps up, and that work against this attack. */
export function standingDefenses(fight: ReadonlyFight, { target, use }: Strike) {
  const who = fight.combatant(target);
  const kind = who.guard && own(fight.rules.defenses, who.guard.defense)?.kind;
  return {
    guard: kind === 'dodge' || (kind === 'parry' && use === 'melee') ? who.guard : null,
    block: who.blocking !== null && !checkBlock(fight, who) ? who.blocking : null,
    ward: who.ward?.amount ?? 0,
  };
}

export function alreadyStands(fight: ReadonlyFight, strike: Strike, { kind }: Defense): boolean {
  const { guard, block, ward } = standingDefenses(fight, strike);
  return kind === 'block' ? block !== null : kind === 'spell' ? ward > 0 : guard !== null;
}

/**
 * A defense made out of turn, against an attack that has been declared.
 * @param by who makes it, since a spell can protect someone else
 */
export function planReaction(
  fight: ReadonlyFight,
  strike: Strike,
  defense: Defense,
  fields: DefenseFields = {},
  by = strike.target,
): DefensePlan | Refusal {
  const who = fight.combatant(by);
  const name = fight.name(strike.target);
  if (defense.kind === 'parry' && strike.use !== 'melee')
    return conflict('cannot-defend', `${name} can parry only a hand-to-hand attack.`);
  if (alreadyStands(fight, strike, defense))
    return conflict('cannot-defend', `${name} already keeps up such a defense.`);
  return (
    checkAble(fight, who.id) ??
    checkReaction(fight, who, defense) ??
    planDefense(fight, who, defense, reactionBurden(fight, who), fields)
  );
}

function checkReaction(fight: ReadonlyFight, who: Combatant, { full }: Defense): Refusal | undefined {
  const { cost, limit } = fight.rules.reactions;
  const sheet = fight.sheet(who.id);
  const partOfTurn = cost === 'coming-action';
  if (who.forfeit && (full || partOfTurn))
    return conflict('cannot-defend', `A full defense has already taken ${sheet.name}'s coming turn.`);
  if (full && partOfTurn && who.reactions > 0)
    return conflict('not-the-only-action', `${sheet.name} has already spent an action of the coming turn.`);

  const most = limit === undefined ? Infinity : wholeDice(attributeTrait(fight.ruleset, sheet, limit).rating);
  if (who.reactions < most) return undefined;
  return conflict('cannot-defend', `${sheet.name} can make ${counted(most, 'defense')} between two turns.`);
}

/** The target's tally of actions once it has reacted. */
export function afterReacting(
  { rules }: ReadonlyFight,
  who: Combatant,
): Pick<Combatant, 'used' | 'extra' | 'reactions'> {
  const { declared, used, extra } = who;
  const reactions = who.reactions + 1;
  if (rules.reactions.cost !== 'round-action') return { used, extra, reactions };
  return used < declared ? { used: used + 1, extra, reactions } : { used, extra: extra + 1, reactions };
}

function reactionBurden(fight: ReadonlyFight, who: Combatant): ActionPenalty {
  const { extra, reactions } = afterReacting(fight, who);
  const actions = { 'coming-action': reactions, 'round-action': who.declared + extra, 'coming-penalty': 1 };
  return { actions: actions[fight.rules.reactions.cost], modifiers: [] };
}

/** Every defense that the target could make against this attack. */
export const possibleReactions = (fight: ReadonlyFight, strike: Strike): DefensePlan[] =>
  possible(fight, strike, strike.target, defensesOf(fight));

/** Every spell with which someone else could protect it. */
export const possibleWards = (fight: ReadonlyFight, strike: Strike, by: string): DefensePlan[] =>
  possible(
    fight,
    strike,
    by,
    defensesOf(fight).filter(({ kind }) => kind === 'spell'),
  );

function possible(
  fight: ReadonlyFight,
  strike: Strike,
  by: string,
  defenses: readonly Defense[],
): DefensePlan[] {
  return defenses.flatMap((defense) => {
    if (defense.kind === 'spell' && !isCaster(fight, by)) return [];
    const plan = planReaction(fight, strike, defense, {}, by);
    return isRefusal(plan) ? [] : [plan];
  });
}

/** The target's allies who would be asked to protect it. */
export function protectorsOf(fight: ReadonlyFight, strike: Strike): string[] {
  const { side } = fight.combatant(strike.target);
  const protectors: string[] = [];
  for (const { id, side: theirs } of fight.combatants) {
    if (theirs !== side || id === strike.target || id === strike.attacker) continue;
    if (fight.hasSay(id) && possibleWards(fight, strike, id).length > 0) protectors.push(id);
  }
  return protectors;
}
