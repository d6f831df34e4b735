import { resolveRuleset } from '../../rulesets';
import { mergePatch } from '../../rulesets/merge-patch';
import type { Ruleset } from '../../rulesets/ruleset';
import { accepted } from './table';

const adds = (on: string, add: string, more = {}) => ({ on, add, ...more });

const effects = {
  blessed: { name: 'Blessed', modifiers: [adds('roll', '+1D')], rounds: 2 },
  poisoned: { name: 'Poisoned', modifiers: [adds('roll', '-1')], minutes: 30, stacking: 'add' },
  frozen: { name: 'Frozen', forbids: ['act'], rounds: 1 },
  drained: { name: 'Drained', modifiers: [adds('roll', '-1', { trait: 'magic' })], stacking: 'add' },
  barred: { name: 'Barred', forbids: ['cast'], minutes: 1440 },
};

const optionKinds = {
  advantage: { name: 'advantage', later: 5 },
  disadvantage: { name: 'disadvantage', gives: true, mostPoints: 10, later: 3, buyOff: 10 },
  ability: { name: 'special ability', later: 5, laterRises: true },
};

const ability = (name: string, price: number, more: object) => ({ name, kind: 'ability', price, ...more });
const flaw = (name: string, more = {}) => ({ name, kind: 'disadvantage', price: 1, maxRank: 3, ...more });
const onChosen = { chosen: true };

const options = {
  patron: { name: 'Patron', kind: 'advantage', price: 1, maxRank: 3 },
  enemy: flaw('Enemy'),
  devotion: flaw('Devotion'),
  'slow-learner': flaw('Slow Learner', { modifiers: [adds('skill-price', '+2')] }),
  feeble: flaw('Feeble', { choose: { of: 'attribute' }, grants: ['fixed-traits'] }),
  hardiness: ability('Hardiness', 1, { modifiers: [adds('resistance', '+1')] }),
  'iron-will': ability('Iron Will', 2, { modifiers: [adds('roll', '+1D', { trait: 'willpower' })] }),
  scales: ability('Scales', 3, { modifiers: [adds('armor', '+1D', { against: 'physical' })] }),
  mighty: ability('Mighty', 2, {
    choose: { of: 'attribute' },
    modifiers: [adds('roll', '+1', onChosen), adds('damage', '+1', { ...onChosen, trait: 'physique' })],
  }),
  steady: ability('Steady', 4, { choose: { of: 'skill' }, modifiers: [adds('minimum', '3', onChosen)] }),
  keen: ability('Keen', 2, { modifiers: [adds('piercing', '+1D')] }),
  claws: ability('Claws', 2, { weapon: { damage: '+1D', perRank: '1D' } }),
  alert: ability('Alert', 3, { grants: ['no-surprise'] }),
  mending: ability('Mending', 3, { modifiers: [adds('recovery', '+1D')], grants: ['steady-recovery'] }),
  'quick-study': ability('Quick Study', 3, {
    choose: { of: 'attribute' },
    modifiers: [adds('skill-price', '-1', onChosen)],
  }),
  'night-eyes': ability('Night Eyes', 1, {
    switched: { when: 'In the dark.', modifiers: [adds('roll', '+2', { trait: 'search' })] },
  }),
  ambusher: ability('Ambusher', 1, {
    switched: { when: 'From behind.', modifiers: [adds('damage', '+1D'), adds('piercing', '+1D')] },
  }),
  lucky: ability('Lucky', 2, {
    switched: { when: 'For a round.', modifiers: [adds('roll', '+2', { once: true })], uses: 1, rounds: 1 },
  }),
  hunch: ability('Hunch', 1, { switched: { when: 'The game master gives a clue.', uses: 1 } }),
};

const species = {
  troll: { name: 'Troll', sample: true, options: [{ option: 'hardiness', rank: 2 }, { option: 'scales' }] },
};

const priced = (name: string, price: number, more: object) => ({ name, price, ...more });

const design = {
  perDie: {
    damage: 2,
    protection: 2,
    'borrowed-skill': 2,
    'skill-bonus': 5,
    'attribute-bonus': 6,
    'borrowed-extranormal-skill': 6,
    'extranormal-skill-bonus': 7,
    'extranormal-attribute-bonus': 9,
  },
  ability: 2,
  imperceptible: { price: 4, step: 5 },
  sizes: { person: priced('person', 2, { targets: 1 }), few: priced('a few', 3, { targets: 4 }) },
  size: 'person',
  ranges: {
    touch: priced('touch', -2, { reach: 'touch' }),
    near: priced('near', 0, { reach: 3 }),
    far: priced('far', 5, { reach: 100 }),
  },
  range: 'near',
  durations: [
    { fromSeconds: 10, everySeconds: 5 },
    { fromSeconds: 60, everySeconds: 300 },
    { fromSeconds: 3600, everySeconds: 3600 },
  ],
  skills: { damage: 'conjuration', borrowing: 'divination', changing: 'alteration' },
  aim: 'marksmanship',
  concentration: { skill: 'willpower', difficulty: 6 },
  feedback: { resistance: 2, minutes: 1440 },
};

const traditions = {
  magic: {
    name: 'Magic',
    attribute: 'magic',
    untrained: 5,
    unschooled: 10,
    bonus: 0.5,
    learn: 5,
    startingPerDie: 3,
    design,
  },
  faith: {
    name: 'Faith',
    attribute: 'magic',
    bonus: 1,
    least: 5,
    degrees: [
      { name: 'minimal', from: 0 },
      { name: 'good', from: 3 },
    ],
    circumstances: {
      urgent: { name: 'urgent', difficulty: -5 },
      impious: { name: 'impious', difficulty: 15 },
    },
    requires: ['devotion'],
    onePerTarget: true,
    after: { fumble: 'barred' },
  },
  mind: { name: 'Mind', attribute: 'psionics', lockout: true },
};

const spell = (name: string, more: object, tradition = 'magic') => ({
  name,
  tradition,
  skill: 'conjuration',
  difficulty: 10,
  ...more,
});
const prayer = (name: string, more: object) => spell(name, more, 'faith');
const lasting = (rounds: number, ...modifiers: object[]) => ({ effect: { modifiers, rounds } });
const aimed = { range: 10, aim: 'marksmanship' };

const powers = {
  bolt: spell('Bolt', { ...aimed, damage: { dice: '4D' } }),
  daze: spell('Daze', { range: 10, damage: { dice: '6D+2', stun: true } }),
  storm: spell('Storm', { ...aimed, targets: 3, damage: { dice: '4D', ignoresArmor: true } }),
  blast: spell('Blast', { ...aimed, damage: { dice: '4D' }, repeatsFor: 2 }),
  crush: spell('Crush', { difficulty: 0, resistedBy: 'willpower', damage: { dice: '3D' } }),
  shield: spell('Shield', lasting(2, adds('armor', '+2D'))),
  heighten: spell('Heighten', { choose: { of: 'attribute' }, ...lasting(5, adds('roll', '+1D', onChosen)) }),
  influence: spell('Influence', lasting(5, { on: 'roll', trait: 'persuasion', atLeast: '5D' })),
  aid: spell('Aid', { range: 'touch', heals: { dice: '5D+2' } }),
  counter: spell('Counter', { dispels: { upTo: 12 } }),
  omen: spell('Omen', { skill: 'divination' }),
  ritual: spell('Ritual', { castingRounds: 2 }),
  haste: spell('Haste', {
    targets: 2,
    ...lasting(3, adds('actions', '+1')),
    casterEffect: { modifiers: [adds('roll', '-1')] },
  }),
  statue: spell('Statue', {
    range: 'self',
    effect: { modifiers: [adds('armor', '+3D')], forbids: ['move'] },
  }),
  trance: spell('Trance', {
    range: 'self',
    also: [{ skill: 'divination', difficulty: 8 }],
    bonusPerPip: 0,
    effect: {
      modifiers: [
        { on: 'attack', diceOf: 'divination' },
        { on: 'damage', diceOf: 'conjuration' },
      ],
      untilHurt: true,
    },
  }),
  grace: prayer('Grace', lasting(5, adds('attack', '+1D'))),
  valor: prayer('Valor', lasting(5, adds('damage', '+2D'))),
  doom: prayer('Doom', lasting(5, adds('roll', '-1D'))),
  probe: { name: 'Probe', tradition: 'mind', skill: 'telepathy' },
};

const GRIMOIRE = {
  effects,
  optionKinds,
  options,
  species,
  traditions,
  powers,
  creation: { attributeDie: 4, pool: 79 },
  advancement: { firstExtranormalDie: 20 },
};

/** A game's first edition lists no effects, options or powers, so house rules on it are all that there are. */
export const houseGame = (name: string, houseRules: object): Ruleset =>
  accepted(resolveRuleset(name, { ...houseRules }, 1));

/** `classic` with one example of each kind of effect, option and power. */
export const grimoire = (more: object = {}): Ruleset =>
  houseGame('classic', mergePatch(GRIMOIRE, more) as object);

export const knowing = (...names: string[]) => names.map((name) => ({ name }));
