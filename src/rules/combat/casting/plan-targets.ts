import { counted } from '../../kernel/chat';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf } from '../../kernel/results';
import type { PowerRule } from '../../rulesets/schema/powers';
import { checkRoomForEffect } from '../../sheets/active-effects';
import { bonusToReach, type Cast, isAttack, isHostile } from '../../sheets/powers/power';
import { treatmentFor } from '../../sheets/treatment';
import { checkCover, placeAttack } from '../range';
import type { ReadonlyFight } from '../readonly-fight';
import type { Against } from '../state/attack';
import { checkNotVehicle } from '../vehicles/seats';
import type { CastBody } from './cast-body';
import { powerAsWeapon } from './power-attack';

/** The names of a request's targets, each with its place in the request. */
export function targetsNamed({ target, targets = [] }: Pick<CastBody, 'target' | 'targets'>) {
  const named = targets.map((typed, at) => ({ typed, pointer: `/targets/${at}` }));
  return target === undefined ? named : [{ typed: target, pointer: '/target' }, ...named];
}

/** Whom a power is cast on, and where they stand. Unless it is hostile, that is its caster by default. */
export function planTargets(
  fight: ReadonlyFight,
  by: string,
  power: PowerRule,
  body: CastBody,
): Against[] | Refusal {
  const named = targetsNamed(body);
  const { name, targets: most = 1 } = power;
  if (named.length > most)
    return invalid('invalid-power', '/targets', `${name} takes ${counted(most, 'target')}.`);
  if (named.length === 0 && isHostile(fight.ruleset, power))
    return invalid('missing-target', '/target', `Name a target for ${name}.`);

  const ids = allOf(
    (named.length > 0 ? named : [{ typed: by, pointer: '/target' }]).map(({ typed, pointer }) => {
      const found = fight.find(typed, pointer);
      return isRefusal(found) ? found : (checkTarget(fight, by, found.id, power, pointer) ?? found.id);
    }),
  );
  if (isRefusal(ids)) return ids;
  const twice = ids.findIndex((id, at) => ids.indexOf(id) < at);
  if (twice >= 0) return invalid('named-twice', named[twice]?.pointer ?? '', 'Name each target once.');

  const { cover = 0, range, distance, offsets } = body;
  if (offsets && offsets.length !== ids.length)
    return invalid('invalid-power', '/offsets', 'Give one offset for each target.');
  const fadedAt = (at: number): number | undefined =>
    offsets && Math.max(0, Math.ceil((offsets[at] ?? 0) - (power.damage?.area ?? 0)));
  const placed =
    checkCover(cover) ??
    checkTouch(fight, power, body) ??
    placeAttack(fight.combat, powerAsWeapon(fight.ruleset, power), { range, distance });
  return isRefusal(placed)
    ? placed
    : ids.map((target, at) => ({ target, range: placed.range, cover, faded: fadedAt(at) }));
}

function checkTouch({ combat }: ReadonlyFight, power: PowerRule, body: CastBody): Refusal | undefined {
  const { range = 'melee', distance = 0 } = body;
  const isClose = distance <= combat.attack.reach && (range === 'melee' || range === 'point-blank');
  if (power.range !== 'touch' || isClose) return undefined;
  const pointer = body.distance === undefined ? '/range' : '/distance';
  return invalid('out-of-range', pointer, `${power.name} works only by touch. Move closer.`);
}

function checkTarget(
  fight: ReadonlyFight,
  by: string,
  target: string,
  power: PowerRule,
  pointer: string,
): Refusal | undefined {
  const { name, range, heals, effect } = power;
  if (range === 'self' && target !== by)
    return invalid('out-of-range', pointer, `${name} works only on its caster.`);
  if (target === by && isAttack(power))
    return invalid('attacks-itself', pointer, 'Name someone other than the caster.');
  if (fight.sheet(target).vehicle && !isAttack(power))
    return checkNotVehicle(fight.sheet(target), pointer, `the target of ${name}`);
  if (effect) return checkRoomForEffect(fight.sheet(target), pointer);
  const treatment = heals && treatmentFor(fight.ruleset, fight.sheet(by), fight.sheet(target));
  return isRefusal(treatment) ? treatment : undefined;
}

/** The bonus that a power needs to reach its target. It is refused if its bonus is not put to range. */
export function planReach(
  { combat }: ReadonlyFight,
  { name, range }: PowerRule,
  { bonusTo }: Cast,
  { distance = 0 }: CastBody,
): number | Refusal {
  if (typeof range !== 'number' || distance <= range) return 0;
  if (bonusTo === 'range' && range > 0) return bonusToReach(range, distance);
  return invalid(
    'out-of-range',
    '/distance',
    `${name} reaches ${range} ${combat.movement.unit}. Move closer.`,
  );
}
