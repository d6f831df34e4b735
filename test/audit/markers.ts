import type { Json } from '../contract/requests';
import { type Part, PARTS } from '../play/random-table';

// A marker is a word or a number that stands in one secret field and nowhere else.

const word = (part: string, field: string) => `zzsecret${part}${field}`.toLowerCase();

/** Six digits, of which the first three name the part and the field. Play may move the rest up or down. */
const NUMBERS = ['ammo', 'range', 'quantity', 'hitPoints', 'points'] as const;
const stem = (part: Part, field: (typeof NUMBERS)[number]) =>
  710 + 10 * PARTS.indexOf(part) + NUMBERS.indexOf(field);
const number = (part: Part, field: (typeof NUMBERS)[number]) => 1000 * stem(part, field) + 500;

/** The margin of death has three digits at most. */
const threshold = (part: Part) => 931 + PARTS.indexOf(part);

/** Only the secret foe has a scale, so any modifier for scale gives it away. */
const SCALE = String.raw`\d scale\b|"reason\\*":\\*"scale`;

/** What the game master alone may read, and what a member sends in private. */
export const HIDDEN_WORDS = { blind: word('gm', 'blind'), player: word('hero', 'roll') };

/** Fields of a sheet, or of its gear, that have no marker, since playing a closed sheet shows them. */
export const SHOWN_IN_PLAY = [
  // The encounter shows who is in it, how hurt they are, and what they hold.
  ...['name', 'kind', 'owner', 'health', 'inHand', 'equipped', 'dropped'],
  // A roll that is not hidden shows its dice, and what they come from.
  ...['attributes', 'strengthDamage', 'damage', 'attribute', 'armor', 'energyArmor'],
  // These hold too little to mark: a flag, a small number, or one of a few names.
  ...['open', 'freeform', 'fallen', 'capped', 'woundLevels', 'magic', 'loading'],
  ...['melee', 'thrown', 'loaded', 'stun', 'energy', 'natural'],
  // These are no part of the sheet.
  ...['id', 'custom', 'gear', 'removeGear'],
];

/** Changes to a sheet that put a marker in every field that only its player and the game master may read. */
export function markedSheet(game: Json, part: Part, { attributes: [attribute], skills, gear }: Json) {
  const mark = (field: string) => word(part, field);
  const { damage } = Object.values<Json>(game.gear).find((item) => item.damage);
  const unrolled = { attribute: attribute.name, rating: attribute.rating };
  const worst = Object.entries<Json>(game.injury.levels).find(([, { state }]) => state === 'dead')![0];
  const hasHitPoints = game.injury.kind !== 'track';
  return {
    externalId: mark('externalId'),
    species: mark('species'),
    vocation: mark('vocation'),
    skills: [...skills, { name: mark('skill'), ...unrolled }],
    specializations: [{ skill: mark('skill'), name: mark('specialization'), ...unrolled }],
    // Those with few hit points fall, which the play needs too.
    stats: hasHitPoints && part !== 'foe' ? { hitPoints: number(part, 'hitPoints') } : undefined,
    scale: part === 'shade' ? 4 : 0,
    removeGear: gear.flatMap(({ id, damage }: Json) => (damage ? id : [])),
    addGear: [
      {
        name: 'heirloom',
        damage,
        melee: part === 'ally' || part === 'foe',
        notes: mark('weaponNotes'),
        skill: mark('weaponSkill'),
        ammo: number(part, 'ammo'),
        range: { short: 5, medium: 20, long: number(part, 'range') },
      },
      {
        name: mark('gear'),
        quantity: number(part, 'quantity'),
        bonuses: [{ trait: mark('bonus'), bonus: '+1D' }],
      },
    ],
    points: game.points.character && { character: number(part, 'points') },
    woundThresholds: hasHitPoints ? undefined : { [worst]: threshold(part) },
    funds: mark('funds'),
    advantages: [mark('advantage')],
    disadvantages: [mark('disadvantage')],
    specialAbilities: [mark('ability')],
    personality: [mark('personality')],
    notes: mark('notes'),
  };
}

/** Finds the markers that someone who plays this part, or none, may not see. */
export function markersHiddenFrom(own: Part | undefined): RegExp {
  const others = PARTS.filter((part) => part !== own);
  const words = `zzsecret(?:gm|${others.join('|')})\\w*`;
  const stems = others.flatMap((part) => NUMBERS.map((field) => `${stem(part, field)}\\d{3}`));
  // A hash, an id or a time may hold any digits, but not on their own.
  const numbers = `(?<![\\w.+/-])(?:${[...stems, ...others.map(threshold)].join('|')})(?![\\w+/=-])`;
  return new RegExp(`${words}|${numbers}|${SCALE}`, 'gi');
}
