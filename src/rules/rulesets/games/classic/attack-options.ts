import type { AttackKind, AttackOption } from '../../schema/attack-options';

const HAND_TO_HAND: AttackKind[] = ['unarmed', 'hand-weapon'];
const AIMED: AttackKind[] = [...HAND_TO_HAND, 'gun', 'missile'];

type Row = [name: string, description: string, parts: Partial<AttackOption>];

const optionsFor = (
  kinds: AttackKind[] | undefined,
  shared: Partial<AttackOption>,
  rows: readonly Row[],
): AttackOption[] =>
  rows.map(([name, description, parts]) => ({ name, description, for: kinds, ...shared, ...parts }));

const MANEUVER = { group: 'maneuver', offered: true };

const MANEUVERS = [
  ...optionsFor(HAND_TO_HAND, MANEUVER, [
    [
      'push',
      'Puts the target off balance. It usually needs as much strength as the target has.',
      { aliases: ['shove'], difficulty: 3, harmless: true, effect: 'off-balance' },
    ],
    [
      'trip',
      'As a push, and the target falls.',
      { aliases: ['knockdown'], difficulty: 6, harmless: true, effect: 'off-balance', outcome: 'prone' },
    ],
  ]),
  ...optionsFor(['unarmed'], MANEUVER, [
    [
      'grab',
      'Takes hold of the target.',
      { aliases: ['grapple'], difficulty: 6, harmless: true, outcome: 'held' },
    ],
    [
      'tackle',
      'Pins the target, who can then only try to escape.',
      { difficulty: 3, harmless: true, outcome: 'pinned' },
    ],
    [
      'hard tackle',
      'A tackle that also does the usual damage.',
      { difficulty: 3, outcome: 'pinned', offered: false },
    ],
    ['choke', 'Squeezes someone who is held, for Strength Damage.', { aliases: ['squeeze'], hold: 'keeps' }],
    [
      'hold',
      'Restrains someone who is held, with little harm.',
      { hold: 'keeps', damageDice: -3, offered: false },
    ],
    [
      'flip',
      'Throws someone who is held to the ground.',
      { hold: 'ends', damageInstead: '3D', outcome: 'prone' },
    ],
    [
      'slam',
      'Lifts someone who is held, and throws them against a thing of Toughness 2D.',
      { hold: 'ends', actions: 2, damageDice: 2 },
    ],
  ]),
  ...optionsFor(AIMED, MANEUVER, [
    [
      'disarm',
      'Knocks the weapon from the target’s hand.',
      { difficulty: 3, harmless: true, outcome: 'disarmed' },
    ],
  ]),
  ...optionsFor([...HAND_TO_HAND, 'missile'], MANEUVER, [
    [
      'knockout',
      'A blow to the head, which trades half its harm for hours of sleep.',
      { aliases: ['knock out'], calledShot: 'head', outcome: 'knockout' },
    ],
    [
      'entangle',
      'Catches the target in a net or a rope.',
      { harmless: true, outcome: 'entangled', offered: false },
    ],
  ]),
];

const MANNERS = [
  ...optionsFor(['gun'], { group: 'rate-of-fire', offered: true }, [
    [
      'full auto',
      'Empties the weapon at one target.',
      { aliases: ['automatic fire'], difficulty: -6, damageDice: 2, shots: 'all' },
    ],
    [
      'single shot',
      'One round from a weapon that fires bursts.',
      { aliases: ['burst fire as single', 'fired singly'], damageDice: -2, shots: 1 },
    ],
    ['spray', 'A burst at each of up to three targets.', { targets: 3, offered: false }],
    [
      'extra shot',
      'One more round in the same action. Name it once for each.',
      {
        aliases: ['single fire as multi'],
        difficulty: -3,
        damageDice: 1,
        extraShots: 1,
        most: 5,
        offered: false,
      },
    ],
  ]),
  ...optionsFor([...HAND_TO_HAND, 'gun'], {}, [
    [
      'sweep',
      'A wide stroke or burst, easy to land and weak.',
      { difficulty: -6, damageDice: -3, offered: true },
    ],
  ]),
  ...optionsFor(HAND_TO_HAND, {}, [
    ['lunge', 'Reaches half a metre further.', { difficulty: 3, damageDice: -1, reach: 0.5 }],
    ['unwieldy', 'The weapon is long or improvised.', { aliases: ['improvised'], difficulty: 5 }],
  ]),
  ...optionsFor(['gun'], {}, [
    [
      'machine gun',
      'Harder up close, and easier far away.',
      {
        modifiers: [
          { on: 'defense', add: '+15', range: ['point-blank'] },
          { on: 'defense', add: '+5', range: ['short'] },
          { on: 'defense', add: '-5', range: ['medium'] },
          { on: 'defense', add: '-15', range: ['long'] },
        ],
      },
    ],
  ]),
];

const CIRCUMSTANCES = [
  ...optionsFor(AIMED, { group: 'size', damageDice: 1 }, [
    ['small target', 'From 10 to 50 cm across.', { difficulty: 3 }],
    ['tiny target', 'From 1 to 10 cm across.', { difficulty: 12 }],
    ['minute target', 'Under 1 cm across.', { difficulty: 24 }],
  ]),
  ...optionsFor(AIMED, { group: 'posture' }, [
    ['target crouching', 'The target crouches.', { aliases: ['crouching'], difficulty: 3 }],
    ['target crouching and moving', 'The target crouches, at half its Move.', { difficulty: 6 }],
  ]),
  ...optionsFor(AIMED, {}, [
    [
      'target blind',
      'The target cannot see the attack coming.',
      { difficulty: -12, group: 'unseen', favorable: true },
    ],
    [
      'past the shield',
      'The target’s shield faces another way.',
      { aliases: ['flank'], pastShield: true, favorable: true },
    ],
  ]),
  ...optionsFor(undefined, {}, [
    ['attacker blind', 'The attacker cannot see.', { difficulty: 12 }],
    [
      'surprise',
      'Taken in place of acting first.',
      { modifiers: [{ on: 'attack', add: '+1D' }], favorable: true },
    ],
    ['flimsy target', 'The target is large, and no tougher for it.', { flimsy: true, favorable: true }],
  ]),
  ...optionsFor(['blast'], {}, [
    ['spot not visible', 'The thrower cannot see where it is to land.', { difficulty: 6 }],
    ['uneven ground', 'It may roll anywhere.', { difficulty: 4 }],
    ['hard ground', 'It bounces.', { difficulty: 4, group: 'ground' }],
    ['soft ground', 'It stays where it lands.', { difficulty: -4, group: 'ground', favorable: true }],
    ['gas', 'Blinds and chokes. Leave anyone in a gas mask out of the targets.', { effect: 'choking' }],
    ['phosphorus', 'Goes on burning until it is put out.', { effect: 'burning-phosphorus' }],
  ]),
];

export const ATTACK_OPTIONS: readonly AttackOption[] = [...MANEUVERS, ...MANNERS, ...CIRCUMSTANCES];

export const GRAVITY = optionsFor(undefined, { group: 'gravity' }, [
  ['low gravity', 'Everything flies further.', { difficulty: -3, favorable: true }],
  ['zero gravity', 'Nothing falls.', { difficulty: -6, favorable: true }],
  ['heavy gravity', 'Everything drags.', { difficulty: 10 }],
]);

export const FROM_BEHIND = optionsFor(AIMED, {}, [
  [
    'from behind',
    'As good as blind, and past any shield.',
    { difficulty: -12, pastShield: true, group: 'unseen', favorable: true },
  ],
]);
