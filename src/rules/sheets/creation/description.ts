import type { CharacterKind } from '../../rulesets/schema/sheet-fields';
import type { ModifierDescription } from '../modifiers';
import type { OptionDescription } from '../options/read';
import type { EffectDescription } from '../read-effect';
import type { Condition, Ranges, Stats, UsualPoint } from '../sheet';

/** Names are matched in any spelling, and every rating is a total. */
export interface RatedName {
  readonly name: string;
  readonly rating: string;
}

export interface SkillDescription extends RatedName {
  /** Needed only for a skill that the ruleset does not list. */
  readonly attribute?: string;
}

/** It may also be given among the skills, as `firearms: pistols`. */
export interface SpecializationDescription extends SkillDescription {
  readonly skill: string;
}

/** A name on the ruleset's list brings its numbers, and whatever else is given here replaces them. */
export interface GearDescription {
  readonly name: string;
  /** Takes nothing from the list, even if the name is on it. */
  readonly custom?: boolean;
  readonly equipped?: boolean;
  readonly dropped?: boolean;
  readonly quantity?: number;
  readonly notes?: string;
  /** Makes it a weapon. With a leading `+`, strength is added. */
  readonly damage?: string;
  readonly skill?: string;
  readonly attribute?: string;
  readonly range?: Ranges;
  readonly melee?: boolean;
  readonly thrown?: boolean;
  readonly loading?: number;
  readonly loaded?: boolean;
  readonly ammo?: number;
  readonly burst?: number;
  readonly stun?: boolean;
  readonly stunSetting?: boolean;
  readonly blast?: readonly number[];
  readonly strengthRange?: Ranges;
  readonly options?: readonly string[];
  readonly energy?: boolean;
  readonly natural?: boolean;
  readonly scale?: number;
  /** Makes it armor: dice where armor is rolled, and otherwise a number. */
  readonly armor?: string;
  readonly energyArmor?: string;
  readonly magic?: number;
  readonly bonuses?: readonly { readonly trait: string; readonly bonus: string }[];
  readonly modifiers?: readonly ModifierDescription[];
  /** The difficulty of the Funds roll that buys it: a number, or a name on the ladder. */
  readonly price?: number | string;
  /** Its price in the game's smallest coin. */
  readonly cost?: number;
}

export interface HealthDescription {
  readonly wound?: string;
  readonly hitPoints?: number;
  readonly conditions?: readonly (Pick<Condition, 'name'> & Partial<Condition>)[];
  readonly deathRolls?: number;
  readonly rested?: number;
}

/** The kinds that house rules add go under `other`. */
export interface GivenPoints extends Readonly<Partial<Record<UsualPoint, number>>> {
  readonly hero?: number;
  readonly other?: Readonly<Record<string, number>>;
}

/** What to change on a sheet. Attributes, stats, points and health go in one by one; a list replaces the old list. */
export interface SheetEdit {
  readonly name?: string;
  readonly kind?: CharacterKind;
  readonly externalId?: string | null;
  readonly open?: boolean;
  readonly freeform?: boolean;
  readonly fallen?: boolean;
  readonly species?: string | null;
  readonly vocation?: string | null;
  readonly attributes?: readonly RatedName[];
  /** The attributes that can never be raised again. */
  readonly capped?: readonly string[];
  readonly skills?: readonly SkillDescription[];
  readonly specializations?: readonly SpecializationDescription[];
  /** Body Points go in as `hitPoints`. */
  readonly stats?: Stats;
  readonly scale?: number;
  /** One of the game's named sizes, in place of `scale`. */
  readonly size?: string;
  readonly strengthDamage?: string | null;
  readonly gear?: readonly GearDescription[];
  readonly inHand?: string | null;
  readonly options?: readonly OptionDescription[];
  /** False takes a new species without the options that it brings. */
  readonly speciesOptions?: boolean;
  /** Gives the options their uses for a new adventure. */
  readonly renew?: boolean;
  readonly powers?: readonly { readonly name: string }[];
  readonly effects?: readonly EffectDescription[];
  readonly points?: GivenPoints;
  readonly health?: HealthDescription;
  readonly woundThresholds?: Readonly<Record<string, number>> | null;
  readonly woundLevels?: number | null;
  readonly funds?: string | null;
  readonly cash?: number;
  readonly advantages?: readonly string[];
  readonly disadvantages?: readonly string[];
  readonly specialAbilities?: readonly string[];
  readonly personality?: readonly string[];
  readonly notes?: string;
}

export const CREATION_METHODS = ['dice', 'points'] as const;

/** A character as people write one. With a `template`, the rest revises it. */
export interface Description extends SheetEdit {
  readonly name: string;
  readonly template?: string;
  /** Which budget it is held to; `dice` by default. */
  readonly creation?: (typeof CREATION_METHODS)[number];
}
