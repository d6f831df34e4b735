import type { Actor } from '../../campaigns/campaign';
import { isGm } from '../../campaigns/permission';
import { findTrait } from '../../characters/find-trait';
import { attributeTrait, better, type Trait, traitFor } from '../../characters/traits';
import { type Armed, weaponTrait, type WeaponUse } from '../../characters/weapons';
import { counted, listed } from '../../chat';
import type { Adjustment } from '../../dice/describe';
import { DIE, wholeDice } from '../../dice/rating';
import { findNamed } from '../../names';
import { conflict, invalid, isRefusal, type Refusal } from '../../refusal';
import type { Difficulty } from '../../resolution/outcome';
import { isCorrected } from '../../revisions';
import { attemptOf, burdenOf, checkOnlyAction, type Stakes } from '../actions';
import type { Combatant } from '../encounter';
import type { Field } from '../field';
import { madeForThrowing, placeAttack, type Placing } from '../range';
import { SCALE } from '../secret-scale';
import { asUsed, scaleGap, type Strike } from '../strike';
import { weaponAtHand, weaponState } from '../weapons';

export interface AttackBody extends Placing, Stakes {
  readonly attacker?: string;
  readonly target: string;
  readonly weapon?: string;
  readonly trait?: string;
  readonly cover?: number;
  readonly allOut?: boolean;
  readonly calledShot?: string;
  readonly luck?: boolean;
  readonly defense?: string;
  /** Of a spell defense. */
  readonly difficulty?: Difficulty;
  /** Who casts it, if not the target. */
  readonly caster?: string;
}

const FULL_COVER = 100;

/** The attack that this combatant would make, whether or not it is its turn. */
export function planStrike(field: Field, actor: Actor, who: Combatant, body: AttackBody): Strike | Refusal {
  const attacker = who.id;
  const target = field.find(body.target, '/target');
  if (isRefusal(target)) return target;
  if (target.id === attacker)
    return invalid('attacks-itself', '/target', 'Name someone other than the attacker.');
  const { cover = 0, allOut = false } = body;
  if (cover >= FULL_COVER) return invalid('full-cover', '/cover', 'A target in full cover cannot be hit.');

  const held = weaponAtHand(field, attacker, body.weapon);
  if (isRefusal(held)) return held;
  const placed = placeAttack(field.rules, held, body);
  if (isRefusal(placed)) return placed;
  const weapon = readied(field, who, held, placed.use);
  if (isRefusal(weapon)) return weapon;
  const calledShot = calledShotNamed(field, body.calledShot);
  if (isRefusal(calledShot)) return calledShot;
  const trait =
    (allOut ? checkAllOut(field, who) : undefined) ??
    attackTrait(field, actor, who, held, placed.use, body.trait);
  if (isRefusal(trait)) return trait;

  const effort = {
    purpose: 'attack',
    trait,
    burden: burdenOf(field, who),
    modifiers: edges(field, who, target.id),
  };
  const attempt = attemptOf(field, attacker, effort, body);
  if (isRefusal(attempt)) return attempt;
  return {
    attacker,
    target: target.id,
    weapon: isCorrected(field.game, 'pauses-hold-references') ? weapon.id : weapon,
    use: placed.use,
    range: placed.range,
    cover,
    allOut,
    calledShot,
    attempt,
  };
}

/** The weapon as it will strike, if it is loaded for a shot, or light enough for a throw. */
function readied(field: Field, who: Combatant, item: Armed, use: WeaponUse): Armed | Refusal {
  const sheet = field.sheet(who.id);
  const toLoad = use === 'ranged' ? weaponState(who, item).toLoad : 0;
  if (toLoad > 0)
    return conflict(
      'weapon-not-loaded',
      `The ${item.name} needs ${counted(toLoad, 'more action')} of "reload".`,
    );
  if (use !== 'thrown' || madeForThrowing(item.weapon)) return item;

  const thrown = asUsed(field.game, item, use);
  const { damage } = thrown.weapon;
  const strength = traitFor(field.game, sheet, 'strength');
  if (wholeDice(strength.rating) > wholeDice(damage)) return thrown;
  const needs = `${strength.name} of more than ${wholeDice(damage)}D`;
  return invalid('too-heavy-to-throw', '/weapon', `Throwing the ${item.name} takes ${needs}.`);
}

/** A player may name a free-form skill under the right attribute, and the game master any trait at all. */
function attackTrait(
  field: Field,
  actor: Actor,
  who: Combatant,
  item: Armed,
  use: WeaponUse,
  typed: string | undefined,
): Trait | Refusal {
  const { game } = field;
  const sheet = field.sheet(who.id);
  const usual = weaponTrait(game, sheet, item, use);
  const others = (use === 'thrown' && field.rules.options.throwing?.attributes) || [];
  if (typed === undefined)
    return others.reduce((best, id) => better(best, attributeTrait(game, sheet, id)) ?? best, usual);

  const trait = findTrait(game, sheet, typed);
  if (isRefusal(trait) || isGm(actor)) return trait;
  const skill = trait.skill ?? trait.id;
  const related = trait.attribute === usual.attribute || others.includes(trait.attribute);
  if (skill === (usual.skill ?? usual.id) || (related && !Object.hasOwn(game.skills, skill))) return trait;
  return invalid(
    'wrong-trait',
    '/trait',
    `This attack rolls ${usual.name}, unless the game master sends it.`,
  );
}

function edges(field: Field, who: Combatant, target: string): Adjustment[] {
  const { aim } = who;
  const modifiers: Adjustment[] = [];
  const gap = scaleGap(field, { attacker: who.id, target });
  if (aim && (aim.target ?? target) === target && field.state.round - aim.latest <= 1)
    modifiers.push({ rating: aim.rounds * DIE, reason: 'aim' });
  if (gap < 0) modifiers.push({ flat: -gap, reason: SCALE });
  return modifiers;
}

function checkAllOut(field: Field, who: Combatant): Refusal | undefined {
  if (field.rules.options.allOut) return checkOnlyAction(field, who, 'An all-out attack');
  return invalid('not-in-this-game', '/allOut', `${field.game.name} has no all-out attack.`);
}

function calledShotNamed(field: Field, typed: string | undefined): string | null | Refusal {
  if (typed === undefined) return null;
  const shots = field.rules.options.calledShots ?? {};
  const places = Object.keys(shots).sort();
  if (places.length === 0)
    return invalid('not-in-this-game', '/calledShot', `${field.game.name} has no called shots.`);
  return (
    findNamed(shots, typed) ??
    invalid('unknown-called-shot', '/calledShot', `Choose ${listed(places, 'or')}.`)
  );
}
