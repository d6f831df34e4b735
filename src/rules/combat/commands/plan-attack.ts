import type { Difficulty } from '../../dice/outcome';
import type { Actor } from '../../kernel/campaign';
import { counted, listed } from '../../kernel/chat';
import { findNamed } from '../../kernel/names';
import { isGm } from '../../kernel/permission';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { isCorrected } from '../../kernel/revisions';
import { wholeDice } from '../../rulesets/rating';
import type { RollExtras } from '../../sheets/attempt';
import { findTrait } from '../../sheets/find-trait';
import { attributeTrait, better, type Trait, traitFor } from '../../sheets/traits';
import { type WeaponItem, weaponTrait, type WeaponUse } from '../../sheets/weapons';
import { actionPenaltyOf, planActionAttempt } from '../action-rolls';
import { checkOnlyAction } from '../actions';
import { asUsed } from '../attack';
import { attackEffects } from '../attack-effects';
import { checkCover, madeForThrowing, placeAttack, type Placing } from '../range';
import type { ReadonlyFight } from '../readonly-fight';
import type { Against, Attack } from '../state/attack';
import type { Combatant } from '../state/encounter';
import { weaponAtHand, weaponState } from '../weapons';

export interface AttackBody extends Placing, RollExtras {
  readonly attacker?: string;
  readonly target: string;
  readonly weapon?: string;
  readonly trait?: string;
  readonly cover?: number;
  readonly allOut?: boolean;
  readonly calledShot?: string;
  readonly luck?: boolean;
  readonly defense?: string;
  /** The difficulty of a spell defense. */
  readonly difficulty?: Difficulty;
  /** Who casts it, if not the target. */
  readonly caster?: string;
}

/** An attack, and the target that it is aimed at. */
export interface PlannedAttack {
  readonly attack: Attack;
  readonly against: Against;
}

/** Plans the attack that this combatant would make, whether or not it is its turn. */
export function planAttack(
  fight: ReadonlyFight,
  actor: Actor,
  who: Combatant,
  body: AttackBody,
): PlannedAttack | Refusal {
  const attacker = who.id;
  const target = fight.find(body.target, '/target');
  if (isRefusal(target)) return target;
  if (target.id === attacker)
    return invalid('attacks-itself', '/target', 'Name someone other than the attacker.');
  const { cover = 0, allOut = false } = body;
  const held = checkCover(cover) ?? weaponAtHand(fight, attacker, body.weapon);
  if (isRefusal(held)) return held;
  const placed = placeAttack(fight.combat, held, body);
  if (isRefusal(placed)) return placed;
  const { use, range } = placed;
  const item = readied(fight, who, held, use);
  if (isRefusal(item)) return item;
  const calledShot = calledShotNamed(fight, body.calledShot);
  if (isRefusal(calledShot)) return calledShot;
  const trait =
    (allOut ? checkAllOut(fight, who) : undefined) ?? attackTrait(fight, actor, who, held, use, body.trait);
  if (isRefusal(trait)) return trait;

  const against = { target: target.id, range, cover };
  const effects = attackEffects(fight, { attacker, weapon: item.id, allOut, calledShot }, against);
  const penalty = actionPenaltyOf(fight, who);
  const attempt = planActionAttempt(
    fight,
    attacker,
    { purpose: 'attack', on: 'attack', trait, penalty, effects, range },
    body,
  );
  if (isRefusal(attempt)) return attempt;
  const weapon = isCorrected(fight.ruleset, 'pauses-hold-references') ? item.id : item;
  return { attack: { attacker, weapon, use, allOut, calledShot, attempt }, against };
}

/** The weapon as it will strike, if it is loaded for a shot, or light enough for a throw. */
function readied(
  fight: ReadonlyFight,
  who: Combatant,
  item: WeaponItem,
  use: WeaponUse,
): WeaponItem | Refusal {
  const sheet = fight.sheet(who.id);
  const toLoad = use === 'ranged' ? weaponState(who, item).toLoad : 0;
  if (toLoad > 0)
    return conflict(
      'weapon-not-loaded',
      `The ${item.name} needs ${counted(toLoad, 'more action')} of "reload".`,
    );
  if (use !== 'thrown' || madeForThrowing(item.weapon)) return item;

  const thrown = asUsed(fight.ruleset, item, use);
  const { damage } = thrown.weapon;
  const strength = traitFor(fight.ruleset, sheet, 'strength');
  if (wholeDice(strength.rating) > wholeDice(damage)) return thrown;
  const needs = `${strength.name} of more than ${wholeDice(damage)}D`;
  return invalid('too-heavy-to-throw', '/weapon', `Throwing the ${item.name} takes ${needs}.`);
}

/** A player may name a free-form skill under the right attribute, and the game master any trait at all. */
function attackTrait(
  fight: ReadonlyFight,
  actor: Actor,
  who: Combatant,
  item: WeaponItem,
  use: WeaponUse,
  typed: string | undefined,
): Trait | Refusal {
  const { ruleset } = fight;
  const sheet = fight.sheet(who.id);
  const usual = weaponTrait(ruleset, sheet, item, use);
  const others = (use === 'thrown' && fight.combat.options.throwing?.attributes) || [];
  if (typed === undefined)
    return others.reduce((best, id) => better(best, attributeTrait(ruleset, sheet, id)) ?? best, usual);

  const trait = findTrait(ruleset, sheet, typed);
  if (isRefusal(trait) || isGm(actor)) return trait;
  const skill = trait.skill ?? trait.id;
  const related = trait.attribute === usual.attribute || others.includes(trait.attribute);
  if (skill === (usual.skill ?? usual.id) || (related && !Object.hasOwn(ruleset.skills, skill))) return trait;
  return invalid(
    'wrong-trait',
    '/trait',
    `This attack rolls ${usual.name}, unless the game master sends it.`,
  );
}

function checkAllOut(fight: ReadonlyFight, who: Combatant): Refusal | undefined {
  if (fight.combat.options.allOut) return checkOnlyAction(fight, who, 'An all-out attack');
  return invalid('not-in-this-game', '/allOut', `${fight.ruleset.name} has no all-out attack.`);
}

function calledShotNamed(fight: ReadonlyFight, typed: string | undefined): string | null | Refusal {
  if (typed === undefined) return null;
  const shots = fight.combat.options.calledShots ?? {};
  const places = Object.keys(shots).sort();
  if (places.length === 0)
    return invalid('not-in-this-game', '/calledShot', `${fight.ruleset.name} has no called shots.`);
  return (
    findNamed(shots, typed) ??
    invalid('unknown-called-shot', '/calledShot', `Choose ${listed(places, 'or')}.`)
  );
}
