import { checkTarget, harmResolved } from '../commands/roll/damage';
import type { NotationOptions } from '../dice/notation';
import type { OptionFields } from '../dice/request';
import type { RollSpec } from '../dice/roll';
import { tellSpec } from '../dice/tell';
import type { WildDieMode } from '../kernel/dice-modes';
import { invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { allParts } from '../kernel/results';
import type { Ruleset } from '../rulesets/ruleset';
import { levelNamed, usualTrack } from '../rulesets/wound-track';
import { floored, meanOf } from './distribution';
import { isOpenEnded } from './faces';
import { marginsOf, rollAskedAbout } from './question';
import { tableOf, type DistributionTable } from './roll-odds';
import { totalsOf } from './totals';
import { tellWounds, WoundTally, type WoundChance } from './wounds';

export interface DamageQuestion {
  readonly damage?: string;
  readonly damageTotal?: number;
  readonly damageOptions?: OptionFields;
  readonly resistance?: string;
  readonly resistanceTotal?: number;
  readonly resistanceOptions?: OptionFields;
  readonly wildDie?: WildDieMode;
  readonly wound?: string;
  readonly stun?: boolean;
  readonly hitPoints?: number;
  readonly maxHitPoints?: number;
}

export interface DamageOdds {
  /** The damage roll, or null for a total that is already known. */
  readonly damage: RollSpec | null;
  readonly resistance: RollSpec | null;
  /** The level afterwards. Empty where the game has hit points and the question gave none. */
  readonly outcomes: WoundChance[];
  /** The level of this blow alone. */
  readonly severities: WoundChance[];
  readonly hitPointsLost: (DistributionTable & { readonly mean: number }) | null;
  readonly text: string;
}

type Amount = RollSpec | number;

export function damageOdds(
  ruleset: Ruleset,
  question: DamageQuestion,
  reading: NotationOptions = {},
): DamageOdds | Refusal {
  const parts = allParts(
    amountOf(ruleset, question, 'damage', reading),
    amountOf(ruleset, question, 'resistance', reading),
    question.wound === undefined
      ? usualTrack(ruleset).unhurt
      : levelNamed(usualTrack(ruleset), question.wound),
    checkTarget(ruleset, question),
  );
  if (isRefusal(parts)) return parts;
  const [damage, resistance, before] = parts;

  const margins = marginsOf(totalsOf(damage), totalsOf(resistance), '/damage');
  if (isRefusal(margins)) return margins;

  const [wounds, severities] = [new WoundTally(usualTrack(ruleset)), new WoundTally(usualTrack(ruleset))];
  const target = { ...question, ruleset, before };
  margins.chances.forEach((chance, at) => {
    const { severity, wound } = harmResolved(target, margins.lowest + at);
    if (wound !== null) wounds.add(wound, chance);
    if (severity !== null) severities.add(severity, chance);
  });
  const outcomes = wounds.chances();
  const lost = floored(margins);
  const openEnded = typeof damage !== 'number' && isOpenEnded(damage.pool);
  const hitPointsLost = usualTrack(ruleset).countsPoints
    ? { mean: meanOf(lost), ...tableOf(lost, openEnded) }
    : null;

  const tell = (amount: Amount): string =>
    typeof amount === 'number' ? `${amount}` : tellSpec(ruleset, amount);
  const facts = [
    hitPointsLost && `${hitPointsLost.mean.toFixed(1)} lost on average`,
    tellWounds(ruleset, outcomes),
  ];
  return {
    damage: typeof damage === 'number' ? null : damage,
    resistance: typeof resistance === 'number' ? null : resistance,
    outcomes,
    severities: severities.chances(),
    hitPointsLost,
    text: `Damage ${tell(damage)} against resistance ${tell(resistance)}: ${facts.filter(Boolean).join('; ')}.`,
  };
}

function amountOf(
  ruleset: Ruleset,
  question: DamageQuestion,
  part: 'damage' | 'resistance',
  reading: NotationOptions,
): Amount | Refusal {
  const [dice, options] = [question[part], question[`${part}Options`]];
  const given = question[`${part}Total`];
  const wrong = (pointer: string, detail: string): Refusal => invalid('dice-or-total', pointer, detail);
  if (dice === undefined ? given === undefined && part === 'damage' : given !== undefined)
    return wrong(`/${part}`, `Give either "${part}", which is dice, or "${part}Total".`);

  // Where ratings are numbers, a number alone is a rating, and so a roll.
  const isTotal = ruleset.ratings.style !== 'number' && /^\s*\+?\d{1,6}\s*$/.test(dice ?? '');
  if (dice === undefined || isTotal) {
    if (options)
      return wrong(`/${part}Options`, `"${part}Options" goes with dice. A total is used as it is.`);
    return given ?? Number(dice ?? 0);
  }
  const fields = { wildDie: question.wildDie, ...options, dice, purpose: part };
  return rollAskedAbout(ruleset, fields, part, reading, { dice: `/${part}`, options: `/${part}Options` });
}
