import { type Difficulty, difficultyOf } from '../dice/outcome';
import { listed } from '../kernel/chat';
import { findNamed } from '../kernel/names';
import { own } from '../kernel/objects';
import { conflict, invalid, isRefusal, type Refusal } from '../kernel/refusal';
import type { DefenseRule } from '../rulesets/schema/combat';
import { checkNotForbidden } from '../sheets/active-effects';
import type { RollExtras } from '../sheets/attempt';
import { findTrait } from '../sheets/find-trait';
import { traitFor } from '../sheets/traits';
import type { VehicleSheet } from '../sheets/vehicles/vehicle';
import { type ActionPenalty, planActionRoll } from './action-rolls';
import { checkUnpinned } from './actions';
import { defenseEffect } from './attack-effects';
import { checkBlock, checkBlockDice, stillBlocks } from './blocks';
import type { ReadonlyFight } from './readonly-fight';
import type { Against, Attack, DefensePlan } from './state/attack';
import type { Combatant } from './state/encounter';
import { NONE } from './state/prompt';
import { checkControl } from './vehicles/motion';
import { pilotingOf } from './vehicles/piloting';
import { defenderOf, vehicleAt } from './vehicles/seats';

export interface Defense extends DefenseRule {
  readonly id: string;
}

export interface DefenseFields extends RollExtras {
  /** The difficulty of a spell defense. */
  readonly difficulty?: Difficulty;
  readonly trait?: string;
}

/** The game's defenses, in an order of their own, since a stored ruleset keeps none. */
export function defensesOf({ combat }: ReadonlyFight): Defense[] {
  const kinds = ['dodge', 'parry', 'block', 'spell', 'static'];
  const rank = ({ kind, full }: Defense): number => kinds.indexOf(kind) + (full ? kinds.length : 0);
  return Object.entries(combat.defenses)
    .map(([id, rule]) => ({ id, ...rule }))
    .sort((a, b) => rank(a) - rank(b) || (a.id < b.id ? -1 : 1));
}

export function defenseNamed(fight: ReadonlyFight, typed: string, pointer = '/defense'): Defense | Refusal {
  const { defenses } = fight.combat;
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
  const sheet = fight.sheet(who.id);
  const forbidden =
    checkUnpinned(fight, who) ??
    checkNotForbidden(sheet, 'defend') ??
    (kind === 'spell' ? checkNotForbidden(sheet, 'cast') : undefined);
  if (forbidden) return forbidden;
  const vehicle = kind === 'spell' ? undefined : vehicleAt(fight, who, 'pilot');
  const unsteerable = vehicle && checkPilotDefends(fight, vehicle, defense);
  if (unsteerable) return unsteerable;
  if (kind === 'static') return checkUnrolled(defense, fields) ?? { id, full, kind };
  if (kind === 'block')
    return (
      checkBlock(fight, who) ??
      checkBlockDice(fight, who.id, id, full ? { actions: 1, effects: [] } : penalty) ?? { id, full, kind }
    );

  const chosen = kind === 'spell' ? fields.trait : undefined;
  const piloting = vehicle && pilotingOf(fight, who.id, vehicle);
  const trait =
    chosen === undefined
      ? (piloting?.trait ?? traitFor(fight.ruleset, sheet, kind))
      : findTrait(fight.ruleset, sheet, chosen);
  if (isRefusal(trait)) return trait;
  const effects = [...(piloting?.effects ?? []), defenseEffect(defense)];
  const spec = planActionRoll(
    fight,
    who.id,
    { purpose: 'defense', on: 'evasion', trait, penalty, effects },
    fields,
  );
  if (isRefusal(spec)) return spec;
  if (kind !== 'spell') return { id, full, kind: 'evade', spec };
  const difficulty = difficultyOf(fight.ruleset, fields.difficulty ?? defense.difficulty ?? 0);
  return isRefusal(difficulty) ? difficulty : { id, full, kind, spec, difficulty };
}

/** A pilot defends only by flying, and only while the vehicle obeys. */
function checkPilotDefends(
  fight: ReadonlyFight,
  vehicle: VehicleSheet,
  { kind, name }: Defense,
): Refusal | undefined {
  if (kind === 'dodge' || kind === 'static') return checkControl(fight, vehicle.id);
  return conflict('cannot-defend', `A pilot can dodge, and has no hand free for a ${name.toLowerCase()}.`);
}

export const ROLL_FIELDS = ['characterPoints', 'fatePoint', 'heroPoints', 'using', 'modifiers'] as const;

function checkUnrolled({ name }: Defense, fields: DefenseFields): Refusal | undefined {
  const field = ROLL_FIELDS.find((one) => [fields[one]].flat().some(Boolean));
  return (
    field &&
    invalid(
      'point-not-allowed',
      `/${field}`,
      `A ${name.toLowerCase()} is not rolled, so leave "${field}" out.`,
    )
  );
}

/** The defenses that the target already keeps up, and that work against this attack. */
export function standingDefenses(
  fight: ReadonlyFight,
  { use }: Pick<Attack, 'use'>,
  { target }: Pick<Against, 'target'>,
) {
  const who = fight.combatant(defenderOf(fight, target));
  const ward = fight.combatant(target).ward?.amount ?? 0;
  const isAdrift = who.id !== target && checkControl(fight, target) !== undefined;
  if (isAdrift || who.hold?.pins || checkNotForbidden(fight.sheet(who.id), 'defend'))
    return { stance: undefined, guard: null, block: null, ward };
  const kind = who.guard && own(fight.combat.defenses, who.guard.defense)?.kind;
  const kept = who.blocking ? own(fight.combat.defenses, who.blocking.defense) : undefined;
  const stance = kept?.kind === 'static' ? kept : undefined;
  return {
    stance,
    guard: kind === 'dodge' || (kind === 'parry' && use === 'melee') ? who.guard : null,
    block: who.blocking !== null && !stance && stillBlocks(fight, who) ? who.blocking.defense : null,
    ward,
  };
}
