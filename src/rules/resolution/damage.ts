import { counted, inChat } from '../chat';
import { allOf } from '../dice/request';
import type { Dice } from '../dice/roll';
import { rulesetOf, tellRoll } from '../dice/tell';
import { nameKey } from '../names';
import { invalid, isRefusal, type Refusal } from '../refusal';
import type { Deed, Rule } from '../rule';
import type { Ruleset } from '../rulesets/ruleset';
import type { Scene } from '../scene';
import { type DamageResolved, eventOf } from './events';
import { hitPointsLost, levelAtHitPoints, levelNamed, severityOf, usesHitPoints, woundAfter } from './injury';
import {
  type PlannedRoll,
  planRoll,
  rulesetsNamed,
  secretRoll,
  setTable,
  type Shown,
  type Stateless,
  type RollRequest,
  under,
} from './planning';
import { type Level, trackOf } from './wound-track';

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
  readonly game: Ruleset;
  readonly amounts: readonly (PlannedRoll | number)[];
  readonly before: Level;
}

const PURPOSES = ['damage', 'resistance'] as const;

export const damageRule: Rule<DamageCommand, Plan> = {
  kind: 'damage',
  needs: (command) => rulesetsNamed(command),
  check(scene, command) {
    const table = setTable(scene, command);
    if (isRefusal(table)) return table;
    const { game } = table;
    const amounts = allOf(
      PURPOSES.map((purpose) =>
        under(`/${purpose}`, planAmount(scene, game, command[purpose] ?? { total: 0 }, purpose)),
      ),
    );
    if (isRefusal(amounts)) return amounts;
    const before = woundBefore(game, command);
    if (isRefusal(before)) return before;
    const { stun, hitPoints, maxHitPoints } = command;
    return checkTarget(game, command) ?? { ...table, amounts, before, stun, hitPoints, maxHitPoints };
  },
  play(_scene, plan, dice) {
    const [damage = 0, resistance = 0] = plan.amounts.map((amount) => throwAmount(amount, dice));
    return [damageResolved(plan, damage, resistance)];
  },
  visibility: (_scene, plan) => plan.visibility,
  tell: tellDamage,
  summarize: secretRoll,
};

export const woundBefore = (game: Ruleset, { wound }: Pick<DamageCommand, 'wound'>): Level | Refusal =>
  wound === undefined ? trackOf(game).unhurt : levelNamed(game, wound);

export function planAmount(
  scene: Scene,
  game: Ruleset,
  { dice, total, ...fields }: Amount,
  purpose: string,
): PlannedRoll | number | Refusal {
  if (dice !== undefined && total === undefined)
    return planRoll(scene, game, { ...fields, dice, purpose }, purpose);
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

export function checkTarget(game: Ruleset, { stun, hitPoints, maxHitPoints }: Target): Refusal | undefined {
  if (!usesHitPoints(game)) {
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
  typeof amount === 'number' ? amount : dice.roll(amount.spec, amount.handful).total;

type Victim = Target & Pick<Plan, 'game' | 'before'>;

export function damageResolved(victim: Victim, damage: number, resistance: number): DamageResolved {
  const margin = damage - resistance;
  return { type: 'damage-resolved', damage, resistance, margin, ...harm(victim, damage, resistance) };
}

type Harm = Pick<DamageResolved, 'severity' | 'wound' | 'hitPointsLost' | 'hitPoints'>;

export function harm(
  { game, before, stun, hitPoints, maxHitPoints }: Victim,
  damage: number,
  resistance: number,
): Harm {
  if (!usesHitPoints(game)) {
    const severity = severityOf(game, damage - resistance, { stunWeapon: stun });
    return {
      severity: severity.id,
      wound: woundAfter(game, before, severity).id,
      hitPointsLost: null,
      hitPoints: null,
    };
  }
  const lost = hitPointsLost(damage, resistance);
  const most = maxHitPoints ?? hitPoints;
  if (most === undefined) return { severity: null, wound: null, hitPointsLost: lost, hitPoints: null };
  const left = Math.max(0, (hitPoints ?? most) - lost);
  return {
    severity: levelAtHitPoints(game, most - lost, most).id,
    wound: trackOf(game).worseOf(before, levelAtHitPoints(game, left, most)).id,
    hitPointsLost: lost,
    hitPoints: left,
  };
}

function tellDamage(deed: Deed<DamageCommand>): string {
  const result = eventOf(deed.events, 'damage-resolved');
  if (!result) return '';
  const [damage, resistance] = PURPOSES.map((purpose) => {
    const roll = deed.rolls.find((one) => one.purpose === purpose);
    return roll ? tellRoll(rulesetOf(deed, roll), roll) : `${result[purpose]}`;
  });
  const named = nameKey(deed.command.ruleset ?? '');
  const game =
    deed.otherRulesets.find(({ id, name }) => [id, name].map(nameKey).includes(named)) ?? deed.ruleset;
  return `Damage ${damage ?? ''}, against resistance ${resistance ?? ''}. ${tellHarm(game, result)}.`;
}

export function tellHarm(
  game: Ruleset,
  { margin, severity, wound, hitPointsLost: lost, hitPoints }: DamageResolved,
): string {
  const track = trackOf(game);
  const nameOf = (id: string): string => inChat(track.level(id).name);
  if (lost !== null) {
    const loss = `${counted(lost, game.injury.kind === 'body-points' ? 'Body Point' : 'hit point')} lost`;
    return wound === null ? loss : `${loss}, ${hitPoints ?? 0} left: ${nameOf(wound)}`;
  }
  if (severity === null || wound === null || severity === track.unhurt.id) return `Margin ${margin}: no harm`;
  return `Margin ${margin}: ${nameOf(severity)}${wound === severity ? '' : `, which leaves the target ${nameOf(wound)}`}`;
}
