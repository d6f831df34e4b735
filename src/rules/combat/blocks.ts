import { adjustments } from '../dice/adjustments';
import { takesPenalties } from '../dice/describe';
import { actionEffects } from '../dice/extra-actions';
import { counted } from '../kernel/chat';
import { own } from '../kernel/objects';
import { conflict, type Refusal } from '../kernel/refusal';
import { isCorrected } from '../kernel/revisions';
import { type Effect, modifying } from '../rulesets/effect';
import { wholeDice } from '../rulesets/rating';
import { damageRoll } from '../sheets/damage-rolls';
import { effectsOn } from '../sheets/effects';
import type { ForcedRoll } from '../sheets/rolls';
import { attributeTrait } from '../sheets/traits';
import { weaponInHand, weaponTrait } from '../sheets/weapons';
import { type ActionPenalty, actionPenaltyOf } from './action-rolls';
import { defenseEffect } from './attack-effects';
import type { ReadonlyFight } from './readonly-fight';
import type { Combatant } from './state/encounter';

export function checkBlock(fight: ReadonlyFight, who: Combatant): Refusal | undefined {
  const sheet = fight.sheet(who.id);
  const item = weaponInHand(sheet);
  if (!item) return conflict('cannot-block', `${sheet.name} has no weapon in hand to block with.`);
  const { attribute } = weaponTrait(fight.ruleset, sheet, item, item.weapon.melee ? 'melee' : 'ranged');
  const most = Math.max(0, wholeDice(attributeTrait(fight.ruleset, sheet, attribute).rating) - 1);
  if (who.blocks < most) return undefined;
  return conflict(
    'cannot-block',
    `${sheet.name} can make ${counted(most, 'block')} a round with the ${item.name}.`,
  );
}

export function checkBlockDice(
  fight: ReadonlyFight,
  id: string,
  defense: string,
  penalty: ActionPenalty,
): Refusal | undefined {
  const isLost =
    diceLostBy(fight, id, penalty).length > 0 && typeof blockOf(fight, id, defense, penalty) === 'number';
  return isLost
    ? conflict('no-dice', `So many actions leave ${fight.name(id)} no die to block with.`)
    : undefined;
}

/** What a turn's other actions take off a block, which as a damage roll would otherwise be spared them. */
function diceLostBy(fight: ReadonlyFight, id: string, { actions, effects }: ActionPenalty): Effect[] {
  const { ruleset } = fight;
  if (!isCorrected(ruleset, 'blocks-follow-their-turn') || takesPenalties(ruleset, 'damage')) return [];
  const all = [...effects, ...actionEffects(ruleset, actions, effectsOn(ruleset, fight.sheet(id)))];
  return adjustments('roll', { effects: all, tags: ['penalized'] }).map((lost) =>
    modifying(lost.reason, 'damage', lost),
  );
}

/** The roll of a block that is kept up. An ordinary one pays for the other actions of the turn that it was taken in. */
export function standingBlockOf(fight: ReadonlyFight, id: string, defense: string): ForcedRoll {
  const isFull = own(fight.combat.defenses, defense)?.full === true;
  return blockOf(fight, id, defense, isFull ? undefined : actionPenaltyOf(fight, fight.combatant(id)));
}

/** The defender's weapon damage, which comes off the blow. */
export function blockOf(
  fight: ReadonlyFight,
  id: string,
  defense: string,
  penalty?: ActionPenalty,
): ForcedRoll {
  const sheet = fight.sheet(id);
  const item = weaponInHand(sheet);
  const rule = own(fight.combat.defenses, defense);
  if (!item || !rule) return 0;

  return damageRoll(fight.ruleset, sheet, item, {
    purpose: 'block',
    effects: [defenseEffect(rule), ...(penalty ? diceLostBy(fight, id, penalty) : [])],
    encounter: fight.id,
  });
}

/** Whether the block that a combatant keeps up would meet another blow. A full one never runs out. */
export function stillBlocks(fight: ReadonlyFight, who: Combatant): boolean {
  const isFull = own(fight.combat.defenses, who.blocking?.defense ?? '')?.full === true;
  const isTireless = isFull && isCorrected(fight.ruleset, 'blocks-follow-their-turn');
  return !checkBlock(fight, isTireless ? { ...who, blocks: 0 } : who);
}
