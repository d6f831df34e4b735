import type { PresetDice } from '../../dice/roll';
import type { Effect } from '../../rulesets/effect';
import { isDead } from '../../sheets/health';
import { type Resistance, resistanceTo } from '../../sheets/resistance';
import type { Danger } from '../../sheets/sheet';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import { mayTouchUnseen } from '../secrecy';
import type { Victim } from '../state/attack';
import type { Step } from '../state/step';
import type { StepHandler } from './handler';
import { resistWith } from './strike';

/** Someone whom damage reaches without a roll to hit. */
export type Exposed = Pick<Victim, 'target' | 'share' | 'fate'>;

/** A share is rounded up. The small step down keeps a tenth of 30 from coming to 4 in floating point. */
export const shareOf = (total: number, share: number | undefined): number =>
  share === undefined ? total : Math.ceil(total * share - 1e-9);

/** No shield faces such damage. */
export function resistanceToDanger(
  fight: ReadonlyFight,
  { armor, energy, stun }: Omit<Danger, 'damage'>,
  { target, fate }: Exposed,
  effects?: readonly Effect[],
): Resistance {
  const piercing = armor === false ? Infinity : 0;
  return resistanceTo(fight.ruleset, fight.sheet(target), {
    energy,
    stun,
    faced: false,
    effects,
    piercing,
    fatePoint: fate,
    encounter: fight.id,
  });
}

/** Rolls what each resists a total of such damage with. */
export function endanger(
  fight: Fight,
  total: number,
  danger: Omit<Danger, 'damage'>,
  exposed: readonly Exposed[],
): Step[] {
  return exposed.map((one) => ({
    do: 'resist',
    stun: danger.stun,
    damage: { total },
    victim: resistWith(
      fight,
      { range: 'short', cover: 0, stopped: 0, ...one },
      resistanceToDanger(fight, danger, one),
    ),
  }));
}

/**
 * Rolls a danger's damage once for all whom it reaches, and gives its total.
 * @param source what the table hears it called
 */
export function unleash(
  fight: Fight,
  source: string | null,
  danger: Danger,
  exposed: readonly Exposed[],
  preset?: PresetDice,
): { total: number; steps: Step[] } {
  for (const { target } of exposed) fight.involve(target);
  const rolled = fight.rollUnowned(danger.damage, preset);
  fight.record({
    type: 'harm-dealt',
    source,
    targets: exposed.map(({ target }) => fight.at(target)),
    ...rolled,
  });
  // Where no hit is harmless, a fall too short to hurt would otherwise stun.
  return {
    total: rolled.total,
    steps: endanger(
      fight,
      rolled.total,
      danger,
      exposed.filter(({ share }) => danger.damage !== 0 && share !== 0),
    ),
  };
}

export const recurStep: StepHandler<'recur'> = {
  take(fight, { who, source, danger }) {
    if (isDead(fight.ruleset, fight.sheet(who))) return [];
    if (mayTouchUnseen(fight)) fight.hide();
    return unleash(fight, source, danger, [{ target: who, share: danger.share }]).steps;
  },
};
