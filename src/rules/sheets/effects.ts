import { adjustments, ratingIn } from '../dice/adjustments';
import { own } from '../kernel/objects';
import { type Amount, type Effect, IF_PENALIZED, type Modifier, modifying } from '../rulesets/effect';
import { countPoints, pointWith } from '../rulesets/points';
import { inDice, inPips, type Rating } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { type Level, trackOf, type WoundTrack } from '../rulesets/wound-track';
import { HELD, PRONE, STUNNED } from './health';
import type { Gear, NewSheet } from './sheet';

/** The conditions that the rules know. Any other is a note for the table, and changes nothing. */
const CONDITIONS: Readonly<Record<string, (ruleset: Ruleset, track: WoundTrack) => Effect | undefined>> = {
  // A stun's penalty goes with its condition, since the level may stay on after the penalty has ended.
  [STUNNED]: (_ruleset, { stun }) => stun && penaltyOf(stun),
  [PRONE]: ({
    combat: {
      options: { prone },
    },
  }) => ({
    name: PRONE,
    modifiers: [
      { on: 'target-number', add: { flat: prone?.near }, when: { range: ['melee', 'point-blank', 'short'] } },
      { on: 'target-number', add: { flat: prone?.far }, when: { range: ['medium', 'long'] } },
    ],
    forbids: ['hurry'],
    endedBy: 'stand',
  }),
  [HELD]: () => ({ name: HELD, modifiers: [], forbids: ['move', 'hurry'], endedBy: 'escape' }),
};

const penaltyOf = ({ name, penalty }: Level): Effect =>
  modifying(name, 'roll', { rating: inDice(-penalty) }, IF_PENALIZED);

/** Everything on a sheet that changes a number or forbids something, in the order that a roll lists its reasons. */
export function effectsOn(ruleset: Ruleset, sheet: NewSheet): Effect[] {
  const effects = healthEffects(ruleset, sheet);
  const evil = evilEffect(ruleset, sheet);
  if (evil) effects.push(evil);
  for (const item of sheet.gear)
    if (changesNumbers(item)) effects.push({ name: item.name, modifiers: gearModifiers(ruleset, item) });
  return effects;
}

/** The effects of a sheet's wound and its conditions. */
export function healthEffects(ruleset: Ruleset, sheet: NewSheet): Effect[] {
  const track = trackOf(ruleset, sheet);
  const level = track.level(sheet.health.wound);
  const effects = level.penalty > 0 && !level.stun ? [penaltyOf(level)] : [];
  for (const { name } of sheet.health.conditions) {
    const effect = own(CONDITIONS, name)?.(ruleset, track);
    if (effect) effects.push(effect);
  }
  return effects;
}

function evilEffect(ruleset: Ruleset, sheet: NewSheet): Effect | undefined {
  const evil = pointWith(ruleset, 'corruption');
  const held = evil && sheet.points[evil.id];
  if (!held) return undefined;
  return modifying(countPoints(evil, held), 'roll', { rating: inDice(held * evil.bonusDice) }, IF_PENALIZED);
}

const changesNumbers = ({ place, bonuses, armor, magic }: Gear): boolean =>
  place === 'equipped' && Boolean(bonuses ?? armor ?? magic);

function gearModifiers(ruleset: Ruleset, { bonuses = [], armor, magic }: Gear): Modifier[] {
  const modifiers = bonuses.map(({ trait, bonus }): Modifier => ({
    on: 'roll',
    add: { rating: bonus },
    when: { trait: [trait] },
  }));
  if (armor)
    modifiers.push(
      { on: 'armor', add: armorAmount(ruleset, armor.value), when: { tag: ['physical'] } },
      { on: 'armor', add: armorAmount(ruleset, armor.energy ?? armor.value), when: { tag: ['energy'] } },
    );
  if (magic) modifiers.push({ on: 'spell-points', add: { flat: -magic } });
  return modifiers;
}

/** An armor value in the unit that the game counts armor in. */
export const armorAmount = ({ equipment }: Ruleset, value: number): Amount =>
  equipment.armor === 'flat' ? { flat: value } : { rating: inPips(value) };

/** The dice that a sheet's wound and stun take off its rolls, as a positive rating. */
export function woundPenalty(ruleset: Ruleset, sheet: NewSheet): Rating {
  const penalties = adjustments('roll', { effects: healthEffects(ruleset, sheet), tags: ['penalized'] });
  return inPips(Math.abs(ratingIn(penalties)));
}
