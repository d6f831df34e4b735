import { nameKey } from '../../../kernel/names';
import { defined } from '../../../kernel/objects';
import { inPips, printAmount, printRating } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import type { GearDescription } from '../../creation/description';
import { quotedText, type Warn } from '../warning';
import type { FoundryItem } from './actor-file';

/** Foundry counts in pips whatever the campaign does, so its numbers are written with them, for the rules to judge. */
const IN_PIPS: Pick<Ruleset, 'ratings'> = { ratings: { style: 'dice-and-pips', carry: false, sizes: [] } };

export const dieCodeOf = (pips: number): string => printRating(IN_PIPS, inPips(pips));
const amountOf = (pips: number | undefined): string => printAmount(IN_PIPS, inPips(pips ?? 0));

export interface Wielder {
  /** The name in this game of one of Foundry's attributes. */
  attribute(key: string | null | undefined): string | undefined;
  /** The names of the specializations that the actor has, as `skill: name`, by `nameKey`. */
  readonly specializations: ReadonlyMap<string, string>;
}

export function readFoundryItem(
  name: string,
  item: FoundryItem,
  wielder: Wielder,
  warn: Warn,
): GearDescription {
  const { quantity, equipped, pr, er } = item.system;
  return defined({
    name,
    custom: true,
    equipped: equipped !== false && equipped !== 'false',
    quantity: quantity !== undefined && quantity > 1 ? quantity : undefined,
    ...(item.type === 'weapon' && weaponOf(name, item, wielder, warn)),
    ...(item.type === 'armor' && { armor: amountOf(pr), energyArmor: amountOf(er) }),
  });
}

function weaponOf(
  name: string,
  { system }: FoundryItem,
  wielder: Wielder,
  warn: Warn,
): Partial<GearDescription> {
  const { damage, stats, stun } = system;
  const subtype = system.subtype ?? '';
  const [short = 0, medium = 0, long = 0] = [system.range.short, system.range.medium, system.range.long].map(
    (band) => Number(band ?? 0),
  );
  const ranged = long > 0 && short >= 0 && short <= medium && medium <= long && Number.isFinite(long);
  const melee = /melee/i.test(subtype) || (subtype === '' && !ranged);
  const typedRange = Object.values(system.range).join('/');
  const unreadRange = !melee && !ranged && [short, medium, long].some((band) => band !== 0);
  if (unreadRange)
    warn(
      'unreadable-value',
      `The range ${quotedText(typedRange)} of ${quotedText(name)} is kept in its notes: write three rising distances.`,
    );
  if (damage.str && !damage.muscle && /ranged/i.test(subtype))
    warn(
      'unread-text',
      `${quotedText(name)} is a ranged weapon whose "damage.str" is set, so it adds strength. Check that it should.`,
    );

  const score = stun.stun_only && stun.score ? stun.score : damage.score;
  const skill = stats.skill?.trim() ?? '';
  const ammo = Number(system.ammo);
  return {
    damage: damage.muscle || damage.str ? amountOf(score) : dieCodeOf(score ?? 0),
    melee,
    skill:
      wielder.specializations.get(nameKey(`${skill}: ${stats.specialization ?? ''}`)) ?? (skill || undefined),
    attribute: wielder.attribute(stats.attribute),
    range: ranged && !melee ? { short, medium, long } : undefined,
    thrown: /thrown/i.test(subtype) || undefined,
    energy: damage.type === 'e' || undefined,
    stun: stun.stun_only || undefined,
    ammo: Number.isInteger(ammo) && ammo > 0 ? ammo : undefined,
    notes: unreadRange ? `range ${typedRange}` : undefined,
  };
}
