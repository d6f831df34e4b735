import type { RollSpec } from '../dice/roll';
import type { Versioned } from '../kernel/log';
import type { Effect, Modifier } from '../rulesets/effect';
import type { Flat, Rating } from '../rulesets/rating';
import type { Affliction, HarmRule } from '../rulesets/schema/effects';
import type { CharacterKind, StatName } from '../rulesets/schema/sheet-fields';
import type { VehiclePart } from '../rulesets/schema/vehicle-damage';
import type { Arc } from '../rulesets/schema/vehicle-stats';
import type { Expiry } from './expiry';
import type { Cast } from './powers/power';

export const USUAL_POINTS = ['character', 'fate', 'evil', 'luck', 'magic'] as const;
export type UsualPoint = (typeof USUAL_POINTS)[number];

/** The usual kinds are always there. House rules may add others. */
export type Points = Readonly<Record<UsualPoint, number> & Record<string, number>>;

/** Every rating on a sheet is a total, with what it rests on. */
export interface Skill {
  /** Its id in the ruleset, or the slug of a name that the ruleset does not list. */
  readonly id: string;
  /** The name it had when it was learned. The ruleset's name for its id wins. */
  readonly name: string;
  readonly attribute: string;
  readonly rating: Rating;
}

/** Its id is `skill:slug`, and its name only the part after the colon. The skill need not have dice of its own. */
export interface Specialization extends Skill {
  readonly skill: string;
}

export interface Ranges {
  readonly short: number;
  readonly medium: number;
  readonly long: number;
}

export interface Weapon {
  readonly damage: Rating;
  /** Whether the wielder's strength is added, as in `+2D`. */
  readonly addsStrength: boolean;
  /** Whether it strikes hand to hand. */
  readonly melee: boolean;
  /** The id of the skill or specialization that wields it. */
  readonly skill?: string;
  /** The id of the attribute that wields it, for someone without that skill. */
  readonly attribute?: string;
  readonly range?: Ranges;
  /** Made for throwing: an attack at range takes it out of the hand. */
  readonly thrown?: boolean;
  /** The actions it takes to load before each shot. */
  readonly loading?: number;
  /** Whether it enters a fight loaded. */
  readonly loaded?: boolean;
  readonly ammo?: number;
  /** The shots that one attack takes. */
  readonly burst?: number;
  readonly stun?: boolean;
  readonly stunSetting?: boolean;
  /** Where each zone of an explosive ends. */
  readonly blast?: readonly number[];
  /** What is added to the thrower's strength to give its ranges. */
  readonly strengthRange?: Ranges;
  /** The ids of the attack options that it always brings. */
  readonly options?: readonly string[];
  /** Resisted by the energy value of armor that has one. */
  readonly energy?: boolean;
  /** Teeth or claws: always at hand, and never dropped. */
  readonly natural?: boolean;
  /** The scale that it attacks at, if not its wielder's. */
  readonly scale?: number;
}

/** A rating where armor is rolled, and a plain number where it is flat. */
export interface Armor {
  readonly value: Rating | Flat;
  readonly energy?: Rating | Flat;
}

export interface TraitBonus {
  /** The id of an attribute, a skill or a specialization. */
  readonly trait: string;
  /** A negative one hinders. */
  readonly bonus: Rating;
}

/** Only what is equipped protects, helps or can be drawn. What is dropped must be picked up first. */
export type GearPlace = 'equipped' | 'stowed' | 'dropped';

/** What a weapon has for being mounted on a vehicle. */
export interface Mounting {
  /** Absent for one that fires all round. */
  readonly arcs?: readonly Arc[];
  readonly fireControl?: Rating;
  /** What it adds to the target number. */
  readonly difficulty?: number;
  /** It fires once in so many rounds. */
  readonly every?: number;
  readonly tractor?: boolean;
}

export interface Gear {
  /** Unique on its sheet. */
  readonly id: string;
  readonly name: string;
  readonly place: GearPlace;
  readonly quantity?: number;
  readonly weapon?: Weapon;
  readonly mounting?: Mounting;
  readonly armor?: Armor;
  /** How far it lowers the magic maximum while equipped. */
  readonly magic?: number;
  readonly bonuses?: readonly TraitBonus[];
  readonly modifiers?: readonly Modifier[];
  /** The difficulty of the Funds roll that buys it, where that is not the list's. */
  readonly price?: number;
  /** Its price in the game's smallest coin, where that is not the list's. */
  readonly cost?: number;
  readonly notes?: string;
}

export type WeaponItem = Gear & { readonly weapon: Weapon };

/** A character's stats as bought, before gear. `hitPoints` (Body Points too), `luck` and `magic` are maximums. */
export type Stats = Readonly<Partial<Record<StatName, number>>>;

export interface Condition {
  readonly name: string;
  /** The ends of a round that it takes to wear off; null if it lasts until something ends it. */
  readonly roundsLeft: number | null;
}

export interface Health {
  /** The id of a wound level; with hit points, `healthy`, `dying` or `dead`. */
  readonly wound: string;
  /** The conditions, in order of name. */
  readonly conditions: readonly Condition[];
  /** Counted down from the maximum, so that a change of the maximum needs no other. */
  readonly hitPointsLost: number;
  /** The death rolls survived since the mortal wound, or the rounds that it has lasted. */
  readonly deathRolls: number;
  /** The minutes that count toward the next roll to recover or to survive. Absent means none. */
  readonly rested?: number;
  /** The dice, or the levels of top speed, that each part of a vehicle has lost until it is repaired. */
  readonly damaged?: Readonly<Partial<Record<VehiclePart, number>>>;
}

/** An advantage, a disadvantage, a special ability or a perk. What it does is in the ruleset. */
export interface HeldOption {
  readonly id: string;
  readonly rank: number;
  readonly detail?: string;
  /** The ids of the traits that were chosen for it. */
  readonly traits: readonly string[];
  /** Its uses in this adventure. */
  readonly used: number;
}

/**
 * An effect is `used` from the roll that it changes until the end of that command. One that has `ended` stays on the
 * sheet for as long as the fight does, so that an undo can bring it back without a public entry saying what it is.
 */
export type EffectState = 'active' | 'used' | 'ended';

/** Damage that needs no roll to hit. */
export interface Danger extends Omit<HarmRule, 'damage'> {
  /** A roll, or a total that is already known. */
  readonly damage: RollSpec | number;
  /** The part of it that reaches the bearer of an effect, if not all. */
  readonly share?: number;
}

/** An effect that a character bears for a while. It is a copy, so a change of rules leaves it as it was. */
export interface ActiveEffect extends Effect {
  /** Unique on its sheet. */
  readonly id: string;
  readonly state: EffectState;
  /** Its whole time and what is left of it, or null where time does not end it. */
  readonly seconds: number | null;
  readonly secondsLeft: number | null;
  readonly until: Expiry;
  readonly untilUsed?: boolean;
  /** The damage that it deals at the end of each round. */
  readonly harm?: Danger;
  /** Makes it a poison or a disease. Its `seconds` are then the time between its rolls. */
  readonly affliction?: Affliction;
  /** What gave it. A second effect from one source replaces the first. */
  readonly source?: string;
  /** Whether the table heard its name when it began. */
  readonly announced?: boolean;
  /** The casting that it comes from. The `upkeep` is what its caster bears to keep it up. */
  readonly casting?: Pick<Cast, 'id' | 'by' | 'total'> & {
    readonly tradition?: string;
    readonly hostile?: boolean;
    readonly upkeep?: boolean;
  };
  /** The casting that it lets its bearer repeat. */
  readonly repeats?: Cast;
}

/** The pips of a ship's shields that cover each quarter. */
export type ShieldSetting = Readonly<Partial<Record<Arc, Rating>>>;

/** What makes a sheet a vehicle's. Its Move, scale, weapons and health are where a character's are. */
export interface VehicleBody {
  /** The id of its class of craft. */
  readonly class: string;
  /** The id of the skill that pilots it, if not that of its class. */
  readonly skill?: string;
  readonly toughness: Rating;
  readonly armor: Rating;
  /** It may be negative. */
  readonly maneuverability: Rating;
  readonly shields: Rating;
  readonly arcs: ShieldSetting;
  /** How many it carries, crew included. Absent means any number. */
  readonly seats?: number;
  readonly crew?: number;
  /** Its share of the Move of the animals that draw it. */
  readonly drawn?: number;
  readonly enclosed?: boolean;
  readonly hover?: boolean;
  /** The rating of its interstellar drive. */
  readonly drive?: number;
  /** What it adds to the rolls of its crew. */
  readonly bonuses: readonly TraitBonus[];
  readonly price?: number;
  readonly cost?: number;
}

/** What a request may call a character by, besides its id. */
export const HANDLES = ['name', 'externalId'] as const;
export type Handle = (typeof HANDLES)[number];

export interface Sheet extends Versioned {
  readonly id: string;
  readonly name: string;
  readonly externalId: string | null;
  /** Those of the two that a player chose. They give way to a name that the game master gave. */
  readonly chosenByPlayer: readonly Handle[];
  readonly kind: CharacterKind;
  /** The member who plays it. */
  readonly owner: string | null;
  /** Whether every member may read the sheet. */
  readonly open: boolean;
  /** Whether the limits of creation were waived. */
  readonly freeform: boolean;
  /** Lost to evil: a villain that only the game master commands. */
  readonly fallen: boolean;

  /** The attributes' ratings by id. One that is missing has no dice. */
  readonly attributes: Readonly<Record<string, Rating>>;
  /** The attributes that have met their limit for good. */
  readonly capped: readonly string[];
  readonly skills: readonly Skill[];
  readonly specializations: readonly Specialization[];
  readonly stats: Stats;
  readonly scale: number;
  /** Stands in for the computed value, as a stat block may give one. */
  readonly strengthDamage: Rating | null;

  readonly gear: readonly Gear[];
  /** The id of the weapon in hand. */
  readonly inHand: string | null;

  readonly options: readonly HeldOption[];
  /** The ids of the powers that it knows. */
  readonly powers: readonly string[];
  readonly effects: readonly ActiveEffect[];

  readonly points: Points;
  readonly health: Health;
  /** The least margin of each wound level, where it differs from the ruleset's. */
  readonly woundThresholds: Readonly<Record<string, number>> | null;
  /** How many levels a minor character can take before it is out of the fight. */
  readonly woundLevels: number | null;

  /** The id of one of the ruleset's, or any text on a freeform sheet. */
  readonly species: string | null;
  readonly vocation: string | null;
  readonly funds: string | null;
  /** What `funds` is rolled at, once the game master has written a rating there or it has been raised. */
  readonly fundsRating?: Rating | null;
  /** In the game's smallest coin. Absent means none. */
  readonly cash?: number;
  /** The time on the campaign's clock from which each thing may be done again. */
  readonly cooldowns?: Readonly<Record<string, number>>;
  /** The ids of the traits that were raised since so many adventures had ended, where advancement is paced. */
  readonly raised?: { readonly after: number; readonly traits: readonly string[] };
  readonly advantages: readonly string[];
  readonly disadvantages: readonly string[];
  readonly specialAbilities: readonly string[];
  readonly personality: readonly string[];
  readonly notes: string;

  /** Only a vehicle has it. Such a sheet has no traits, points or options. */
  readonly vehicle?: VehicleBody;
}

/** A sheet before the log has given it a version. */
export type NewSheet = Omit<Sheet, keyof Versioned>;

export const TRAIT_KINDS = ['attribute', 'skill', 'specialization'] as const;
export type TraitKind = (typeof TRAIT_KINDS)[number];
