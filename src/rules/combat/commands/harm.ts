import { checkFaces } from '../../dice/faces';
import { type AmountFields, describeAmount } from '../../dice/request';
import { defined } from '../../kernel/objects';
import { gmOnly } from '../../kernel/permission';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf } from '../../kernel/results';
import { checkRoomForEffect, newEffect } from '../../sheets/active-effects';
import { checkOneSource, type HazardFields, readHazard } from '../../sheets/dangers';
import { type Obstacle, readObject } from '../../sheets/objects';
import { checkFateAgainstDamage } from '../../sheets/resistance';
import type { Danger } from '../../sheets/sheet';
import { giveEffect } from '../effects';
import type { ReadonlyFight } from '../readonly-fight';
import { foreseeSecrets, mayTouchUnseen } from '../secrecy';
import { type Exposed, unleash } from '../steps/danger';
import { shareOfZone } from '../steps/strike';
import { type CombatCommand, guardEntries } from './command';
import { strikeObject } from './objects';
import { NOT_OFFERED } from './offers';
import { findEach } from './plan-targets';
import { notUsed } from './unused';

export interface HarmedBody {
  readonly combatant: string;
  /** The part of the damage that reaches it; all by default. */
  readonly share?: number;
  /** In place of `share`: the zone of a blast, from 1. */
  readonly zone?: number;
  readonly fatePoint?: boolean;
}

export interface HarmBody extends HazardFields, Omit<Danger, 'damage' | 'share'> {
  readonly targets?: readonly HarmedBody[];
  /** A listed kind of object, or its Toughness. */
  readonly object?: string;
  readonly damage?: AmountFields & { readonly faces?: readonly number[] };
  /** What the table hears it called. */
  readonly source?: string;
  /** How many times it strikes in all: now, and then at the end of each round. */
  readonly rounds?: number;
}

export interface HarmPlan {
  readonly source: string | null;
  readonly danger: Danger;
  readonly faces?: readonly number[];
  readonly exposed: readonly Exposed[];
  readonly object?: Obstacle;
  readonly repeats: number;
}

export const harmCommand: CombatCommand<HarmBody, HarmPlan> = {
  offers: NOT_OFFERED,
  needs: guardEntries,

  check(fight, actor, body) {
    const { targets = [], rounds = 1, armor, energy, stun } = body;
    const usual = gmOnly(actor, 'deal harm') ?? planDanger(fight, body);
    if (isRefusal(usual)) return usual;
    const object = body.object === undefined ? undefined : readObject(fight.ruleset, body.object, fight.id);
    if (isRefusal(object)) return object;
    if (targets.length === 0 && !object)
      return invalid('invalid-harm', '/targets', 'Give "targets", or an "object".');
    const named = findEach(fight, targets, '/targets');
    const exposed = isRefusal(named) ? named : allOf(named.map((one) => planExposed(fight, one, rounds > 1)));
    if (isRefusal(exposed)) return exposed;
    const { name, ...danger } = { ...usual, ...defined({ armor, energy, stun }) };
    return {
      source: body.source ?? name ?? null,
      danger,
      faces: body.damage?.faces,
      exposed,
      object,
      repeats: rounds - 1,
    };
  },

  unused: (_fight, body, { exposed }) =>
    exposed.length > 0 ? [] : notUsed(body, ['rounds', 'energy'], 'nobody is harmed'),

  play(fight, { source, danger, faces, exposed, object, repeats }) {
    if (mayTouchUnseen(fight)) fight.hide();
    if (exposed.some(({ target }) => target === fight.state.active)) foreseeSecrets(fight);
    const { total, steps } = unleash(fight, source, danger, exposed, { faces });
    if (object) strikeObject(fight, object, total, danger.stun);
    if (repeats === 0) return steps;
    for (const { target, share } of exposed) {
      const origin = { name: source ?? 'lasting harm', keeper: target, announced: true };
      const effect = newEffect(fight.ruleset, { rounds: repeats }, origin);
      giveEffect(fight, target, { ...effect, harm: { ...danger, ...defined({ share }) } });
    }
    return steps;
  },
};

function planDanger({ ruleset }: ReadonlyFight, body: HarmBody): (Danger & { name?: string }) | Refusal {
  const { damage } = body;
  const unclear = checkOneSource(body);
  if (unclear || !damage) return unclear ?? readHazard(ruleset, body);
  const amount = describeAmount(ruleset, damage, 'damage');
  if (isRefusal(amount)) return amount.under('/damage');
  const misfit =
    typeof amount !== 'number' && damage.faces ? checkFaces(amount.pool, damage.faces) : undefined;
  return misfit?.under('/damage') ?? { damage: amount };
}

function planExposed(
  fight: ReadonlyFight,
  { id: target, pointer, share, zone, fatePoint }: HarmedBody & { id: string; pointer: string },
  lasts: boolean,
): Exposed | Refusal {
  const sheet = fight.sheet(target);
  if (share !== undefined && zone !== undefined)
    return invalid('invalid-harm', `${pointer}/zone`, 'Give "share" or "zone", not both.');
  const part = zone === undefined ? share : shareOfZone(zone);
  return (
    (fatePoint ? checkFateAgainstDamage(fight.ruleset, sheet, `${pointer}/fatePoint`) : undefined) ??
    checkRoomForEffect(sheet, '/rounds', Number(lasts)) ?? {
      target,
      share: part === 1 ? undefined : part,
      fate: fatePoint === true ? true : undefined,
    }
  );
}
