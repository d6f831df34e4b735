/** The revision of the rules code that new entries are written under. One revision covers a whole release. */
export const ENGINE = 2;

/**
 * Every change to what an existing command does under existing rules, with the revision that it began in.
 * The code keeps the earlier behavior beside each, so that older entries still replay.
 */
const CORRECTIONS = {
  /** A paused command reads its weapon and its healer's trait from the sheet. It used to keep copies. */
  'pauses-hold-references': 2,
  /** A roll in a fight is amended once at most, and only in an entry that is as visible as its own. */
  'amendments-match-their-rolls': 2,
  /** An external id wins over a name, and what the game master chose wins over what a player chose. */
  'ids-before-names': 2,
  /** The gear that players give themselves is held to the game's list. */
  'player-gear-is-limited': 2,
  /** With hit points, a blow's `severity` is what it would do to an unhurt body. It used to count earlier losses. */
  'severity-is-of-one-blow': 2,
  /** The kinds of point with the effects `spell` and `luck` have a maximum, whatever their ids. */
  'point-maximums-follow-effects': 2,
  /** Wounds and extra actions reduce damage in a fight, where `penaltyFree` does not list it. */
  'penalties-reach-damage': 2,
  /** A fight refuses other points beside `luck`, and `modifiers` must make sense even where nothing is rolled. */
  'unrolled-extras-are-checked': 2,
  /** In a fight too, a player heals with a healing trait, and a healing spell rolls the trait that was named. */
  'healers-roll-a-healing-trait': 2,
  /** A hit or a miss lists what its target number is made of. */
  'target-numbers-have-reasons': 2,
  /** A gear bonus to `initiative`, `resistance` and the like changes that number. It used to do nothing. */
  'gear-bonuses-reach-numbers': 2,
  /** A resistance that is not rolled lists what it is made of. */
  'resistances-have-reasons': 2,
  /** A fate point may double a resistance roll. In a fight it used to be accepted, and ignored. */
  'fate-points-resist-damage': 2,
  /** Being unconscious for a time lasts for that time, whether or not the fight ends or the character rests. */
  'knockouts-run-their-time': 2,
  /** The offer of a point says which roll it is for, and what that roll is up against. */
  'boosts-name-their-numbers': 2,
  /** A field that a fight's command does not use gets a note. */
  'unused-fields-are-noted': 2,
  /** A number in the words after the dice, as in `4D vs 15`, gets a note that it is part of the label. */
  'numbers-in-labels-are-noted': 2,
  /** A pace's own actions take no die off its own check. */
  'paces-spare-their-check': 2,
  /** A block on one's own turn pays for the turn's other actions, and a full one meets every blow until the next turn. */
  'blocks-follow-their-turn': 2,
  /** A tied shove, grapple or escape changes nothing. */
  'tied-wrestling-does-nothing': 2,
  /** A magic item is equipped only by someone who has that much magic to spare. */
  'magic-items-need-magic': 2,
  /** The dead roll no initiative. */
  'dead-roll-no-initiative': 2,
  /** Rests add up, and a long one allows every roll that fits in it. */
  'rest-adds-up': 2,
  /** The end of a fight moves the campaign's clock on by its rounds. */
  'fights-advance-the-clock': 2,
  /** Someone with the condition `stable` makes no death rolls. It used to be a mere note. */
  'the-stable-do-not-die': 2,
  /** An undo is hidden if it would show how a hidden entry changed a closed sheet. */
  'undo-keeps-secrets': 2,
  /** An `adjust` of a closed sheet's `wound` is hidden if it changes hit points, as one of `hitPoints` is. */
  'set-wounds-hide-hit-points': 2,
} as const satisfies Record<string, number>;

export type Correction = keyof typeof CORRECTIONS;

export interface Revised {
  /** Set only by a replay, to run an entry as it was first run. It is no part of a ruleset's document. */
  readonly revision?: number;
}

/** Whether a correction applies to the command that is being run. */
export const isCorrected = ({ revision = ENGINE }: Revised, correction: Correction): boolean =>
  revision >= CORRECTIONS[correction];

/** Whether this code can run entries of a revision. */
export const isKnownRevision = (revision: unknown): revision is number =>
  Number.isInteger(revision) && Number(revision) >= 1 && Number(revision) <= ENGINE;
