import { slug } from '../../kernel/names';
import { type MergePatch, mergePatch } from '../merge-patch';
import type { Ruleset } from '../ruleset';
import type { ModifierRule } from '../schema/effects';
import type { BundledOption, OptionKind, OptionRule } from '../schema/options';

/** What an edition adds to a game. */
export type GamePatch = MergePatch<Ruleset>;

/** A collection whose ids are made of its names. */
export const keyedByName = <Item extends { name: string }>(items: readonly Item[]): Record<string, Item> =>
  Object.fromEntries(items.map((item) => [slug(item.name), item]));

/** A collection of things that are only a name and a difficulty. */
export const namedDifficulties = (difficulties: Record<string, number>) =>
  keyedByName(Object.entries(difficulties).map(([name, difficulty]) => ({ name, difficulty })));

export const rangeOf = (short: number, medium: number, long: number) => ({ short, medium, long });

/** The `range` field of a weapon, to be spread into it. */
export const withRange = (...bands: Parameters<typeof rangeOf>) => ({ range: rangeOf(...bands) });

/** Adds to the rolls of these traits, or to every roll if none is named. */
export const toRolls = (add: string, ...traits: string[]): ModifierRule => ({
  on: 'roll',
  add,
  ...(traits.length > 0 && { trait: traits }),
});

export const toChosen = (add: string): ModifierRule => ({ on: 'roll', chosen: true, add });

export const atAnyRank = (modifier: ModifierRule): ModifierRule => ({ ...modifier, once: true });

/** A skill that is lent at a fixed rating. */
export const borrowedSkill = (trait: string, atLeast: string): ModifierRule => ({
  on: 'roll',
  trait,
  atLeast,
});

export type OptionParts = Partial<OptionRule>;

/** The part of an option that a request switches on for one roll. */
export const switchedWhen = (when: string, ...modifiers: ModifierRule[]): OptionParts => ({
  switched: { when, modifiers },
});

export const SPECIAL_ABILITY_KIND: Record<string, OptionKind> = {
  'special-ability': { name: 'special ability', later: 5, laterRises: true },
};

/** One that is given no parts is left to the game master. */
export const specialAbility = (
  name: string,
  price: number,
  description: string,
  parts: OptionParts = { judged: true },
): OptionRule => ({ name, kind: 'special-ability', description, price, ...parts });

/** An option of a species or a template, by its name. */
export const bundled = (name: string, rank = 1, rest: Partial<BundledOption> = {}): BundledOption => ({
  option: slug(name),
  rank,
  ...rest,
});

/** Each patch is merged into those before it. None may remove anything, since a null would be used up. */
export const layered = (...patches: GamePatch[]): GamePatch =>
  patches.reduce((all, patch) => mergePatch(all, patch) as GamePatch);
