import { nameKey } from '../../../kernel/names';
import { DIE } from '../../../rulesets/rating';
import type { GearDescription } from '../../creation/description';
import { knownSkill } from '../../find-trait';
import type { ModifierDescription } from '../../modifiers';
import type { Ranges } from '../../sheet';
import { NO_TRAITS } from '../traits';
import type { FoundryItem } from './actor-file';
import { addedPips, MAX_PIPS } from './changes';
import { amountOf, dieCodeOf, isSet, type Notes, tidy, type TraitNames, wholeIn } from './reading';

type Stats = FoundryItem['system'];
type Fields = Partial<GearDescription>;

/** Foundry stores a subtype in the table's language: English, Spanish, French or Russian. */
const SUBTYPES = {
  melee: ['Melee', 'Cuerpo a cuerpo', 'Mêlée', 'Ближний'],
  ranged: ['Ranged', 'Distancia', 'Arme à distance', 'Дальний'],
  missile: ['Missile', 'Misil', 'Снаряд'],
  thrown: ['Thrown', 'lanzar', 'Arme de Jet', 'Метание'],
  explosive: ['Explosive', 'Explosivo', 'Взрывной'],
};
type Subtype = keyof typeof SUBTYPES;
const SUBTYPE_BY_NAME = new Map(
  Object.entries(SUBTYPES).flatMap(([subtype, names]) =>
    names.map((name) => [nameKey(name), subtype as Subtype] as const),
  ),
);

/** The pips that a lightly and a heavily damaged weapon lose. Past that, it is useless. */
export const WEAPON_WEAR = [0, 3, 6];
const MAX_OFFSET = 100;
const MAX_DISTANCE = 1_000_000;

const bandsOf = ({ range }: Stats): string[] => [range.short, range.medium, range.long].map(tidy);
const zonesOf = (stats: Stats) => Object.values(stats.blast_radius);

/** @param rivals the actor's other weapons */
export function weaponFields(
  { name, system: stats }: FoundryItem,
  rivals: readonly FoundryItem[],
  names: TraitNames,
  notes: Notes,
): Fields {
  const subtype = subtypeOf(stats, notes);
  const melee = subtype === 'melee';
  const skill = skillOf(stats, names);
  const blast = subtype === 'explosive' ? blastOf(stats, notes) : undefined;
  const { pips, ...settings } = damageOf(stats, subtype === 'explosive', notes);
  if (isSet(stats.rof)) notes.add(`rate of fire ${stats.rof}`);
  const difficulty = /DIFFICULTY_(\w+)/.exec(stats.difficulty)?.[1] ?? 'EASY';
  if (melee && difficulty !== 'EASY') notes.add(`difficulty ${difficulty.toLowerCase().replace('_', ' ')}`);
  const scale = wholeIn(stats.scale.score, 1000);
  if (scale === undefined) notes.keep(`scale ${stats.scale.score}`, 'it is no scale');
  const ammo = wholeIn(tidy(stats.ammo), 1_000_000);
  if (ammo === undefined) notes.keep(`ammo ${tidy(stats.ammo)}`, 'it is no number of shots');

  // `str` is set on every new weapon, and counts only hand to hand.
  const addsStrength = stats.damage.muscle || (melee && stats.damage.str);
  if (pips === 0 && !addsStrength) notes.keep('no damage', 'the file gives the weapon 0D');

  return {
    damage: addsStrength ? amountOf(pips) : dieCodeOf(pips),
    melee,
    skill,
    attribute: names.attribute(stats.stats.attribute),
    ...reachOf(stats, melee, notes),
    thrown: subtype === 'explosive' ? isLobbed(stats, names) : subtype === 'thrown' || undefined,
    blast,
    ...settings,
    energy: stats.damage.type === 'e' || undefined,
    natural: /^natural\b.*\bweapon/i.test(name ?? '') || undefined,
    scale: scale === 0 ? undefined : scale,
    ammo: ammo !== undefined && ammo > 0 ? ammo : undefined,
    modifiers: attackModifiers(stats, rivals, names, notes),
  };
}

function subtypeOf(stats: Stats, notes: Notes): Subtype {
  // A weapon that was made before the language had loaded holds the key of the translation, such as `OD6S.MELEE`.
  const typed = tidy(stats.subtype).replace(/^\w+\./, '');
  const known =
    SUBTYPE_BY_NAME.get(nameKey(typed)) ?? SUBTYPE_BY_NAME.get(nameKey(typed.split(' ')[0] ?? ''));
  if (known) return known;
  const reaches = bandsOf(stats).some(isSet) ? 'ranged' : 'melee';
  const guess = zonesOf(stats).some(({ range }) => isSet(range)) ? 'explosive' : reaches;
  if (typed) notes.keep(`subtype ${typed}`, `it is not known, and by its numbers the weapon is ${guess}`);
  return guess;
}

function skillOf({ stats }: Stats, names: TraitNames): string | undefined {
  const skill = tidy(stats.skill);
  return names.specialization(tidy(stats.specialization), skill) ?? (skill || undefined);
}

/** An explosive is thrown, unless another of the game's skills fires it. */
function isLobbed({ stats }: Stats, { ruleset }: TraitNames): boolean {
  const skill = knownSkill(ruleset, NO_TRAITS, tidy(stats.skill));
  return !skill || (ruleset.purposes.throwing.skills ?? []).includes(skill.id);
}

function rising(
  [short = NaN, medium = NaN, long = NaN]: readonly number[],
  most: number,
): Ranges | undefined {
  return short >= -most && short <= medium && medium <= long && long <= most
    ? { short, medium, long }
    : undefined;
}

function reachOf(stats: Stats, melee: boolean, notes: Notes): Fields {
  const bands = bandsOf(stats);
  if (!bands.some(isSet)) return {};
  const typed = `range ${bands.join('/')}`;
  if (melee) {
    notes.add(typed);
    return {};
  }
  const range = rising(
    bands.map((band) => Number(band.replace(/(?<=\d) ?m$/i, ''))),
    Number.MAX_SAFE_INTEGER,
  );
  if (range && range.short >= 0) return { range };
  const offsets = bands.map((band) => /^str([+-]\d+)?$/i.exec(band.replaceAll(' ', '')));
  const strengthRange = rising(
    offsets.map((found) => (found ? Number(found[1] ?? 0) : NaN)),
    MAX_OFFSET,
  );
  if (strengthRange) return { strengthRange };
  notes.keep(typed, 'write three rising distances');
  return {};
}

function blastOf(stats: Stats, notes: Notes): number[] | undefined {
  const endsBy = (field: 'range' | 'stun_range') =>
    zonesOf(stats)
      .map((zone) => zone[field])
      .filter(isSet);
  const [lethal, stunning] = [endsBy('range'), endsBy('stun_range')];
  const typed = stats.stun.stun_only && stunning.length > 0 ? stunning : lethal;
  for (const other of [lethal, stunning])
    if (other.length > 0 && other.join() !== typed.join())
      notes.keep(
        `${other === lethal ? '' : 'stun '}blast ${other.join('/')}`,
        'a weapon has one set of zones',
      );
  if (typed.length === 0) return undefined;
  const ends = typed.map(Number);
  if (ends.every((end, at) => end > (ends[at - 1] ?? 0) && end <= MAX_DISTANCE)) return ends;
  notes.keep(`blast ${typed.join('/')}`, 'each zone must end further out than the one before');
  return undefined;
}

/** An explosive's zones hold whole dice, and every other score is in pips. */
function scoreOf(stats: Stats, stuns: boolean, explodes: boolean, notes: Notes): number {
  const score = (stuns ? stats.stun.score : stats.damage.score) ?? 0;
  const dice = explodes
    ? zonesOf(stats)
        .map((zone) => (stuns ? zone.stun_damage : zone.damage))
        .filter(isSet)
    : [];
  const label = stuns ? 'stun damage' : 'damage';
  const first = Math.max(0, wholeIn(dice[0] ?? '', MAX_PIPS / DIE) ?? 0) * DIE;
  if (dice.length > (first > 0 ? 1 : 0))
    notes.keep(
      `${label} by zone ${dice.join('D/')}D`,
      'here each zone takes half the damage of the one before',
    );
  if (first > 0 && score !== 0 && score !== first)
    notes.keep(`${label} ${dieCodeOf(score)}`, `the first zone has ${dieCodeOf(first)}`);
  return first || score;
}

function damageOf(stats: Stats, explodes: boolean, notes: Notes): Fields & { pips: number } {
  const lethal = scoreOf(stats, false, explodes, notes);
  const stunning = scoreOf(stats, true, explodes, notes);
  const stun = stats.stun.stun_only || (lethal === 0 && stunning > 0);
  const score = stun ? stunning || lethal : lethal;
  if (!stun && stunning > 0 && stunning !== lethal)
    notes.keep(
      `stun damage ${dieCodeOf(stunning)}`,
      'here a weapon that is set to stun rolls its usual dice',
    );
  if (stun && lethal > 0 && lethal !== score) notes.add(`damage ${dieCodeOf(lethal)}`);

  const bonus = wholeIn(stats.mods.damage, MAX_PIPS);
  if (bonus === undefined) notes.keep(`damage modifier ${stats.mods.damage}`, 'it is no number of pips');
  const wear = WEAPON_WEAR[Number(stats.damaged)];
  if (wear === undefined) notes.keep('damaged beyond use', 'the weapon is stowed');
  else if (wear > 0) notes.keep('damaged', `its damage is ${dieCodeOf(wear)} lower`);
  return {
    pips: Math.max(0, score + (bonus ?? 0) - (wear ?? 0)),
    stun: stun || undefined,
    stunSetting: (!stun && stunning > 0) || undefined,
    ...(wear === undefined && { equipped: false }),
  };
}

/** An item's modifier reaches every attack with a trait, so it is made only where no other weapon would gain by it. */
function attackModifiers(
  stats: Stats,
  rivals: readonly FoundryItem[],
  names: TraitNames,
  notes: Notes,
): ModifierDescription[] {
  const { attack, difficulty } = stats.mods;
  const given = Object.entries({ attack, difficulty }).filter(([, typed]) => isSet(typed));
  if (given.length === 0) return [];
  const traitsOf = ({ stats: { skill, specialization } }: Stats) => [
    names.specialization(tidy(specialization), tidy(skill)),
    names.skill(tidy(skill)),
  ];
  const trait = traitsOf(stats).find(Boolean);
  const isOwn = trait !== undefined && !rivals.some(({ system }) => traitsOf(system).includes(trait));
  return given.flatMap(([what, typed]): ModifierDescription[] => {
    const amount = wholeIn(typed, MAX_PIPS);
    const inPips = what === 'attack';
    const add =
      amount && (inPips ? addedPips(names.ruleset, amount) : `${amount > 0 ? '-' : '+'}${Math.abs(amount)}`);
    if (add && isOwn) return [{ on: 'attack', trait, add }];
    notes.keep(
      `${what} modifier ${inPips && add ? add : typed}`,
      'send it in the "modifiers" of each attack',
    );
    return [];
  });
}
