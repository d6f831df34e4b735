import type { Json } from '../contract/requests';
import { commonAttribute } from '../play/house-powers';
import { type Part, PARTS } from '../play/random-table';

// A marker is a word or a number that stands in one secret field and nowhere else.

const word = (part: string, field: string) => `zzsecret${part}${field}`.toLowerCase();

/** Six digits, of which the first three name the part and the field. Play may move the rest up or down. */
const NUMBERS = ['ammo', 'range', 'quantity', 'hitPoints', 'points', 'cash', 'cost'] as const;
const stem = (part: Part, field: (typeof NUMBERS)[number]) =>
  710 + 10 * PARTS.indexOf(part) + NUMBERS.indexOf(field);
const number = (part: Part, field: (typeof NUMBERS)[number]) => 1000 * stem(part, field) + 500;

/** The margin of death has three digits at most. */
const threshold = (part: Part) => 931 + PARTS.indexOf(part);

/** What a modifier adds has three digits at most, and a sign. */
const AMOUNTS = ['effect', 'gear'] as const;
const amount = (part: Part, field: (typeof AMOUNTS)[number]) =>
  `+${861 + 10 * PARTS.indexOf(part) + AMOUNTS.indexOf(field)}`;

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
  ...['melee', 'thrown', 'loaded', 'stun', 'energy', 'natural', 'speciesOptions'],
  ...['burst', 'stunSetting', 'strengthRange', 'price'],
  // Whoever is in a blast learns where its zones end.
  'blast',
  // These are no part of the sheet.
  ...['id', 'custom', 'gear', 'removeGear', 'renew', 'size'],
];

/** Anyone may read the house rules, where this describes each option and power that is named by a marker. */
const LISTED = 'zzlisted';

/** An option and two powers for each part. That they exist is no secret, but who has them is. */
export function markedLists(game: Json) {
  const each = (field: string, rule: object) =>
    PARTS.map((part) => [word(part, field), { name: word(part, field), description: LISTED, ...rule }]);
  const option = {
    kind: Object.keys(game.optionKinds)[0],
    price: 1,
    choose: { of: 'skill' },
    switched: { when: 'At will.', modifiers: [{ on: 'roll', chosen: true, add: '+1' }], uses: 9, rounds: 1 },
  };
  const power = { skill: commonAttribute(game), difficulty: 5 };
  return {
    options: Object.fromEntries(each('option', option)),
    powers: Object.fromEntries([...each('power', power), ...each('lesson', power)]),
  };
}

/** Random play would cast a marked power openly, and a change of size would look like the secret foe's scale. */
export const spoilsMarkers = (listed: Json) =>
  listed.description === LISTED || JSON.stringify(listed).includes('"on":"scale"');

const FIELDS = String.raw`(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*`;
const DEFINITION = new RegExp(String.raw`(?:zzsecret\w+\\*":)?\{${FIELDS}${LISTED}${FIELDS}\}`, 'g');

/** Leaves out the definitions of the marked options and powers, each with its id. */
export const withoutLists = (text: string) => (text.includes(LISTED) ? text.replace(DEFINITION, '') : text);

/** The names that go in requests about a part's marked option and gear, and about the power that it has yet to learn. */
export const markedNames = (part: Part) => ({
  option: word(part, 'option'),
  gear: word(part, 'gear'),
  lesson: word(part, 'lesson'),
});

/**
 * A reason is shown with its number, so this changes only a skill that is never rolled. The secret foe's numbers are
 * not shown, so its effect changes those too.
 */
export function markedEffect(part: Part, name: string) {
  const played = part === 'shade' ? ['roll', 'initiative', 'defense', 'damage', 'resistance'] : [];
  return {
    name: word(part, name),
    modifiers: [
      { on: 'roll', trait: word(part, 'skill'), add: amount(part, 'effect') },
      ...played.map((on) => ({ on, add: '+1' })),
    ],
  };
}

/** Changes to a sheet that put a marker in every field that only its player and the game master may read. */
export function markedSheet(
  game: Json,
  part: Part,
  { attributes: [attribute], skills, gear, options, powers }: Json,
) {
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
        cost: number(part, 'cost'),
        bonuses: [{ trait: mark('bonus'), bonus: '+1D' }],
        modifiers: [{ on: 'roll', trait: mark('skill'), add: amount(part, 'gear') }],
      },
    ],
    effects: [markedEffect(part, 'effect')],
    options: [...options, { name: mark('option'), detail: mark('detail'), traits: [mark('skill')] }],
    powers: [...powers, mark('power')],
    points: game.points.character && { character: number(part, 'points') },
    woundThresholds: hasHitPoints ? undefined : { [worst]: threshold(part) },
    funds: mark('funds'),
    cash: number(part, 'cash'),
    advantages: [mark('advantage')],
    disadvantages: [mark('disadvantage')],
    specialAbilities: [mark('ability')],
    personality: [mark('personality')],
    notes: mark('notes'),
    metadata: { token: mark('metadata') },
  };
}

/** Fields of a vehicle, or of its weapons, that have no marker, since a fight shows them or they hold too little. */
export const SHOWN_OF_VEHICLES = [
  ...['class', 'move', 'drawn', 'toughness', 'maneuverability', 'shields', 'arcs', 'seats', 'crew'],
  ...['enclosed', 'hover', 'drive', 'skill', 'fireControl', 'difficulty', 'every', 'tractor'],
];

/** Changes to a vehicle that put a marker in every field that only its owner and the game master may read. */
export function markedVehicle(part: Part) {
  const mark = (field: string) => word(part, `vehicle${field}`);
  return {
    externalId: mark('externalId'),
    scale: part === 'shade' ? 4 : 0,
    bonuses: [{ trait: mark('bonus'), bonus: '+1D' }],
    weapons: [
      {
        name: 'turret',
        damage: '4D',
        quantity: 2,
        ammo: number(part, 'ammo'),
        range: { short: 5, medium: 20, long: number(part, 'range') },
        notes: mark('weaponNotes'),
      },
    ],
    cost: number(part, 'cost'),
    notes: mark('notes'),
    metadata: { token: mark('metadata') },
  };
}

/** Finds the markers that someone who plays this part, or none, may not see. */
export function markersHiddenFrom(own: Part | undefined): RegExp {
  const others = PARTS.filter((part) => part !== own);
  const words = `zzsecret(?:gm|${others.join('|')})\\w*`;
  const stems = others.flatMap((part) => NUMBERS.map((field) => `${stem(part, field)}\\d{3}`));
  // A hash, an id or a time may hold any digits, but not on their own.
  const numbers = `(?<![\\w.+/-])(?:${[...stems, ...others.map(threshold)].join('|')})(?![\\w+/=-])`;
  const amounts = others.flatMap((part) => AMOUNTS.map((field) => amount(part, field).slice(1)));
  // An amount is printed with its sign, and logged as a number of its own.
  const added = String.raw`(?:(?<![\w+/])\+|"flat\\*":)(?:${amounts.join('|')})(?![\w+/=-])`;
  return new RegExp(`${words}|${numbers}|${added}|${SCALE}`, 'gi');
}
