import { cutShort, listed } from '../kernel/chat';
import { findNamed } from '../kernel/names';
import { own } from '../kernel/objects';
import { invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { allOf } from '../kernel/results';
import type { Effect } from '../rulesets/effect';
import { inDice } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { AttackKind, AttackOption } from '../rulesets/schema/attack-options';
import type { CombatRules } from '../rulesets/schema/combat';
import { modifiersOf } from '../sheets/modifiers';
import type { WeaponItem } from '../sheets/sheet';
import type { WeaponUse } from '../sheets/weapons';
import type { Attack } from './state/attack';

/** An option as one attack takes it. */
export interface TakenOption extends AttackOption {
  /** How often it is taken. */
  readonly rank: number;
}

const NO_OPTIONS: readonly TakenOption[] = [];

export function optionsTaken(
  { attackOptions = {} }: CombatRules,
  { options }: Pick<Attack, 'options'>,
): readonly TakenOption[] {
  if (!options) return NO_OPTIONS;
  return [...new Set(options)].flatMap((id) => {
    const option = own(attackOptions, id);
    return option ? { ...option, rank: options.filter((other) => other === id).length } : [];
  });
}

/** The ids of the options that a request names, and then of those that its weapon always brings. */
export function readAttackOptions(
  { name, combat }: Ruleset,
  { weapon }: WeaponItem,
  typed: readonly string[] = [],
): string[] | undefined | Refusal {
  if (typed.length === 0 && !weapon.options) return undefined;
  const { attackOptions = {} } = combat;
  const named = allOf(
    typed.map((one, at) => {
      const id = findNamed(attackOptions, one);
      if (id !== undefined) return id;
      const ids = Object.keys(attackOptions).sort();
      const choices = ids.length > 0 ? `Choose ${listed(cutShort(ids, MAX_LISTED), 'or')}.` : 'It has none.';
      return invalid(
        'unknown-attack-option',
        `/options/${at}`,
        `"${one}" is no attack option of ${name}. ${choices}`,
      );
    }),
  );
  if (isRefusal(named)) return named;
  return [...named, ...(weapon.options ?? []).filter((id) => !named.includes(id))];
}

const MAX_LISTED = 50;

export function kindOfAttack({ weapon }: WeaponItem, use: WeaponUse): AttackKind {
  if (weapon.blast) return 'blast';
  if (use === 'melee') return weapon.natural ? 'unarmed' : 'hand-weapon';
  return use === 'ranged' && !weapon.addsStrength ? 'gun' : 'missile';
}

const KINDS: Record<AttackKind, string> = {
  unarmed: 'an unarmed attack',
  'hand-weapon': 'a hand weapon',
  gun: 'a gun',
  missile: 'a bow or a thrown weapon',
  blast: 'an explosive',
};

/** Refuses the options that do not suit this kind of attack, or each other. */
export function checkAttackOptions(options: readonly TakenOption[], kind: AttackKind): Refusal | undefined {
  for (const option of options) {
    const { name, group, rank, most = 1 } = option;
    const rival = options.find((other) => other !== option && group !== undefined && other.group === group);
    const faults = [
      option.for?.includes(kind) === false &&
        `is for ${listed(
          option.for.map((one) => KINDS[one]),
          'or',
        )}, and this is ${KINDS[kind]}`,
      rank > most && `may be taken ${most === 1 ? 'once' : `${most} times`}`,
      rival && `does not go with "${rival.name}"`,
    ];
    const fault = faults.find(Boolean);
    if (fault) return invalid('attack-option-does-not-apply', '/options', `"${name}" ${fault}.`);
  }
  return undefined;
}

export function optionEffect(
  ruleset: Ruleset,
  { name, rank, difficulty, damageDice = 0, damage, modifiers }: TakenOption,
): Effect {
  return {
    name,
    rank,
    modifiers: [
      { on: 'defense', add: { flat: difficulty } },
      { on: 'damage', add: { rating: inDice(damageDice), flat: damage } },
      ...modifiersOf(ruleset, modifiers),
    ],
  };
}

/** Whether an attack is made on someone who is held, and so has no roll to hit and meets no defense. */
export const cannotMiss = (options: readonly TakenOption[]): boolean => options.some(({ hold }) => hold);

/** Whether a hit does something to its target's body besides damage, such as a trip or a hold. */
export const hasManeuver = (options: readonly TakenOption[]): boolean =>
  options.some(({ outcome, effect, hold }) => outcome ?? effect ?? hold);

/** Whether a hit does no damage. A smoke grenade has no dice, and a tractor beam's dice only take hold. */
export function isHarmless(options: readonly TakenOption[], { weapon, mounting }: WeaponItem): boolean {
  if (mounting?.tractor) return true;
  return options.some(({ harmless }) => harmless) || (weapon.blast !== undefined && weapon.damage === 0);
}
