import { type AmountFields, describeAmount } from '../../dice/request';
import type { Dice } from '../../dice/roll';
import { tellRoll } from '../../dice/tell';
import { counted, inChat } from '../../kernel/chat';
import { nameKey } from '../../kernel/names';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf, under } from '../../kernel/results';
import type { Ruleset } from '../../rulesets/ruleset';
import { hitPointName, type Level, levelNamed, usualTrack } from '../../rulesets/wound-track';
import { checkStunnable, harmOf } from '../../sheets/harm';
import { type CommandRecord, rulesetOf } from '../command-record';
import { eventOf } from '../events';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
import type { DamageResolved } from './events';
import {
  type PlannedRoll,
  type RollRequest,
  rulesetAndVisibility,
  rulesetsNamed,
  secretRoll,
  type SheetlessFields,
  withFaces,
  type WithVisibility,
} from './planning';

export type DiceOrTotal = AmountFields & Pick<RollRequest, 'faces'>;

export interface DamageCommand extends SheetlessFields {
  readonly damage: DiceOrTotal;
  /** Nothing resists when it is left out. */
  readonly resistance?: DiceOrTotal;
  /** The level before the blow. */
  readonly wound?: string;
  readonly stun?: boolean;
  readonly hitPoints?: number;
  readonly maxHitPoints?: number;
}

type Target = Pick<DamageCommand, 'stun' | 'hitPoints' | 'maxHitPoints'>;

interface Plan extends WithVisibility, Target {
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
  wound === undefined ? usualTrack(ruleset).unhurt : levelNamed(usualTrack(ruleset), wound);

export function planAmount(
  scene: Scene,
  ruleset: Ruleset,
  fields: DiceOrTotal,
  purpose: string,
): PlannedRoll | number | Refusal {
  const spec = describeAmount(ruleset, fields, purpose);
  return typeof spec === 'number' || isRefusal(spec)
    ? spec
    : withFaces(scene, { spec, preset: {} }, fields.faces);
}

export function checkTarget(
  ruleset: Ruleset,
  { stun, hitPoints, maxHitPoints }: Target,
): Refusal | undefined {
  if (!usualTrack(ruleset).countsPoints) {
    if (hitPoints === undefined && maxHitPoints === undefined) return undefined;
    const pointer = hitPoints === undefined ? '/maxHitPoints' : '/hitPoints';
    return invalid(
      'no-hit-points',
      pointer,
      'This game has wound levels, not hit points. Give the "wound" instead.',
    );
  }

  if (hitPoints !== undefined && hitPoints > (maxHitPoints ?? hitPoints))
    return invalid('over-maximum', '/hitPoints', '"hitPoints" cannot be above "maxHitPoints".');
  return checkStunnable(usualTrack(ruleset), stun);
}

export const throwAmount = (amount: PlannedRoll | number, dice: Dice): number =>
  typeof amount === 'number' ? amount : dice.roll(amount.spec, amount.preset).total;

type DescribedBody = Target & Pick<Plan, 'ruleset' | 'before'>;

export function damageResolved(victim: DescribedBody, damage: number, resistance: number): DamageResolved {
  const margin = damage - resistance;
  return { type: 'damage-resolved', damage, resistance, margin, ...harmResolved(victim, margin) };
}

/** The harm to a body that the request describes. Where it gives no hit points, only the loss is known. */
export function harmResolved(
  { ruleset, before, stun, hitPoints, maxHitPoints }: DescribedBody,
  margin: number,
): Pick<DamageResolved, 'severity' | 'wound' | 'hitPointsLost' | 'hitPoints' | 'minutesUnconscious'> {
  const track = usualTrack(ruleset);
  if (!track.countsPoints) {
    const { severity, wound, minutesOut } = harmOf(
      { track, level: before, hitPoints: null },
      { margin, stunWeapon: stun },
    );
    return {
      severity: severity.id,
      wound: wound.id,
      hitPointsLost: null,
      hitPoints: null,
      ...unconsciousFor(wound, minutesOut),
    };
  }
  const hitPointsLost = Math.max(0, margin);
  const most = maxHitPoints ?? hitPoints;
  if (most === undefined) return { severity: null, wound: null, hitPointsLost, hitPoints: null };
  const left = hitPoints ?? most;
  const level = track.worseOf(before, track.atHitPoints(left, most));
  const harm = harmOf({ track, level, hitPoints: { left, most } }, { margin, stunWeapon: stun });
  return {
    severity: harm.severity.id,
    wound: harm.wound.id,
    hitPointsLost: stun ? harm.hitPointsLost : hitPointsLost,
    hitPoints: left - harm.hitPointsLost,
    ...unconsciousFor(harm.wound, harm.minutesOut),
  };
}

const unconsciousFor = ({ state }: Level, minutes: number) =>
  minutes > 0 && state === 'able' && { minutesUnconscious: minutes };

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

export function tellHarm(ruleset: Ruleset, result: DamageResolved): string {
  const { minutesUnconscious: minutes } = result;
  return (
    tellWound(ruleset, result) +
    (minutes === undefined ? '' : `, and unconscious for ${counted(minutes, 'minute')}`)
  );
}

function tellWound(
  ruleset: Ruleset,
  { margin, severity, wound, hitPointsLost: lost, hitPoints }: DamageResolved,
): string {
  const track = usualTrack(ruleset);
  const nameOf = (id: string): string => inChat(track.level(id).name);
  if (lost !== null) {
    const loss = `${counted(lost, hitPointName(ruleset))} lost`;
    return wound === null ? loss : `${loss}, ${hitPoints ?? 0} left: ${nameOf(wound)}`;
  }
  if (severity === null || wound === null || severity === track.unhurt.id) return `Margin ${margin}: no harm`;
  return `Margin ${margin}: ${wound === severity ? nameOf(wound) : `on top of the earlier wound, now ${nameOf(wound)}`}`;
}
