import type { Dice } from '../../dice/roll';
import { tellRoll } from '../../dice/tell';
import { counted, inChat } from '../../kernel/chat';
import { nameKey } from '../../kernel/names';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf, under } from '../../kernel/results';
import type { Ruleset } from '../../rulesets/ruleset';
import { type Level, trackOf } from '../../rulesets/wound-track';
import {
  hitPointsLost,
  levelAtHitPoints,
  levelNamed,
  severityOf,
  usesHitPoints,
  woundAfter,
} from '../../sheets/harm';
import { eventOf } from '../events';
import { type CommandRecord, type Rule, rulesetOf } from '../rule';
import type { Scene } from '../scene';
import type { DamageResolved } from './events';
import {
  type PlannedRoll,
  planRoll,
  type RollRequest,
  rulesetAndVisibility,
  rulesetsNamed,
  secretRoll,
  type Shown,
  type Stateless,
} from './planning';

/** Dice to roll, or a total that is already known. */
export interface Amount extends Partial<RollRequest> {
  readonly total?: number;
}

export interface DamageCommand extends Stateless {
  readonly damage: Amount;
  /** Nothing resists when it is left out. */
  readonly resistance?: Amount;
  /** The level before the blow. */
  readonly wound?: string;
  readonly stun?: boolean;
  readonly hitPoints?: number;
  readonly maxHitPoints?: number;
}

type Target = Pick<DamageCommand, 'stun' | 'hitPoints' | 'maxHitPoints'>;

interface Plan extends Shown, Target {
  readonly ruleset: Ruleset;
  readonly amounts: readonly (PlannedRoll | number)[];
  readonly before: Level;
}

const PURPOSES = ['damage', 'resistance'] as const;

export const damageRule: Rule<DamageCommand, Plan> = {
  kind: 'damage',
  needs: (command) => rulesetsNamed(command),
  check(scene, command) {
    const table = rulesetAndVisibility(scene, command);
    if (isRefusal(table)) return table;
    const { ruleset } = table;
    const amounts = allOf(
      PURPOSES.map((purpose) =>
        under(`/${purpose}`, planAmount(scene, ruleset, command[purpose] ?? { total: 0 }, purpose)),
      ),
    );
    if (isRefusal(amounts)) return amounts;
    const before = woundBefore(ruleset, command);
    if (isRefusal(before)) return before;
    const { stun, hitPoints, maxHitPoints } = command;
    return checkTarget(ruleset, command) ?? { ...table, amounts, before, stun, hitPoints, maxHitPoints };
  },
  play(_scene, plan, dice) {
    const [damage = 0, resistance = 0] = plan.amounts.map((amount) => throwAmount(amount, dice));
    return [damageResolved(plan, damage, resistance)];
  },
  visibility: (_scene, plan) => plan.visibility,
  tell: tellDamage,
  summarize: secretRoll,
};

export const woundBefore = (ruleset: Ruleset, { wound }: Pick<DamageCommand, 'wound'>): Level | Refusal =>
  wound === undefined ? trackOf(ruleset).unhurt : levelNamed(ruleset, wound);

export function planAmount(
  scene: Scene,
  ruleset: Ruleset,
  { dice, total, ...fields }: Amount,
  purpose: string,
): PlannedRoll | number | Refusal {
  if (dice !== undefined && total === undefined)
    return planRoll(scene, ruleset, { ...fields, dice, purpose }, purpose);
  if (total === undefined || dice !== undefined)
    return invalid('dice-or-total', '', `Give the ${purpose} as either "dice" or a "total".`);
  const [needsDice] = Object.entries<unknown>(fields).find(([, value]) => value !== undefined) ?? [];
  if (needsDice === undefined) return total;
  return invalid(
    'dice-or-total',
    `/${needsDice}`,
    `"${needsDice}" goes with "dice". A "total" is used as it is.`,
  );
}

export function checkTarget(
  ruleset: Ruleset,
  { stun, hitPoints, maxHitPoints }: Target,
): Refusal | undefined {
  if (!usesHitPoints(ruleset)) {
    if (hitPoints === undefined && maxHitPoints === undefined) return undefined;
    const pointer = hitPoints === undefined ? '/maxHitPoints' : '/hitPoints';
    return invalid(
      'no-hit-points',
      pointer,
      'This game has wound levels, not hit points. Give the "wound" instead.',
    );
  }
  if (stun)
    return invalid(
      'no-wound-track',
      '/stun',
      'Stun weapons need wound levels, and this game has hit points.',
    );
  if (hitPoints !== undefined && hitPoints > (maxHitPoints ?? hitPoints))
    return invalid('over-maximum', '/hitPoints', '"hitPoints" cannot be above "maxHitPoints".');
  return undefined;
}

export const throwAmount = (amount: PlannedRoll | number, dice: Dice): number =>
  typeof amount === 'number' ? amount : dice.roll(amount.spec, amount.preset).total;

type Victim = Target & Pick<Plan, 'ruleset' | 'before'>;

export function damageResolved(victim: Victim, damage: number, resistance: number): DamageResolved {
  const margin = damage - resistance;
  return { type: 'damage-resolved', damage, resistance, margin, ...harm(victim, damage, resistance) };
}

type Harm = Pick<DamageResolved, 'severity' | 'wound' | 'hitPointsLost' | 'hitPoints'>;

export function harm(
  { ruleset, before, stun, hitPoints, maxHitPoints }: Victim,
  damage: number,
  resistance: number,
): Harm {
  if (!usesHitPoints(ruleset)) {
    const severity = severityOf(ruleset, damage - resistance, { stunWeapon: stun });
    return {
      severity: severity.id,
      wound: woundAfter(ruleset, before, severity).id,
      hitPointsLost: null,
      hitPoints: null,
    };
  }
  const lost = hitPointsLost(damage, resistance);
  const most = maxHitPoints ?? hitPoints;
  if (most === undefined) return { severity: null, wound: null, hitPointsLost: lost, hitPoints: null };
  const left = Math.max(0, (hitPoints ?? most) - lost);
  return {
    severity: levelAtHitPoints(ruleset, most - lost, most).id,
    wound: trackOf(ruleset).worseOf(before, levelAtHitPoints(ruleset, left, most)).id,
    hitPointsLost: lost,
    hitPoints: left,
  };
}

function tellDamage(logged: CommandRecord<DamageCommand>): string {
  const result = eventOf(logged.events, 'damage-resolved');
  if (!result) return '';
  const [damage, resistance] = PURPOSES.map((purpose) => {
    const roll = logged.rolls.find((one) => one.purpose === purpose);
    return roll ? tellRoll(rulesetOf(logged, roll), roll) : `${result[purpose]}`;
  });
  const named = nameKey(logged.command.ruleset ?? '');
  const ruleset =
    logged.otherRulesets.find(({ id, name }) => [id, name].map(nameKey).includes(named)) ?? logged.ruleset;
  return `Damage ${damage ?? ''}, against resistance ${resistance ?? ''}. ${tellHarm(ruleset, result)}.`;
}

export function tellHarm(
  ruleset: Ruleset,
  { margin, severity, wound, hitPointsLost: lost, hitPoints }: DamageResolved,
): string {
  const track = trackOf(ruleset);
  const nameOf = (id: string): string => inChat(track.level(id).name);
  if (lost !== null) {
    const loss = `${counted(lost, ruleset.injury.kind === 'body-points' ? 'Body Point' : 'hit point')} lost`;
    return wound === null ? loss : `${loss}, ${hitPoints ?? 0} left: ${nameOf(wound)}`;
  }
  if (severity === null || wound === null || severity === track.unhurt.id) return `Margin ${margin}: no harm`;
  return `Margin ${margin}: ${nameOf(severity)}${wound === severity ? '' : `, which leaves the target ${nameOf(wound)}`}`;
}
