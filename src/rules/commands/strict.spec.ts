import { ANA, BEN, gameOf, GM, rated, Table } from '../sheets/testing/table';
import { castPower } from './character/cast';
import { checkCharacter } from './character/check';
import { contestRule } from './character/contest';
import { healCharacter } from './character/heal';
import { restCharacter } from './character/rest';
import { groupCheck } from './downtime/group-check';
import { buyGear } from './downtime/purchase';
import { passCampaignTime } from './downtime/time';
import { ENCOUNTER_RULES } from './encounter';
import { createEncounter } from './encounter/rules';
import type { Rule } from './rule';

const table = () =>
  new Table(
    gameOf('adventure'),
    {
      name: 'Mara',
      owner: 'ana',
      template: 'occultist',
      gear: [{ name: 'pistol' }],
      powers: [{ name: 'Mystic Bolt' }],
    },
    { name: 'Pet', owner: 'ana' },
    { name: 'Tom', owner: 'ben', template: 'medic' },
    { name: 'Pat', attributes: rated({ Physique: '3D' }), health: { wound: 'severely-wounded' } },
  );

function fighting(at: Table): Table {
  at.play(createEncounter, {
    id: 'e',
    prompts: 'never',
    combatants: ['Mara', 'Tom', 'Pat'].map((character) => ({ character })),
  });
  at.play(ENCOUNTER_RULES.start, { encounter: 'e', order: ['Mara'] });
  return at;
}

const modifiers = [{ value: '+30D' }];
const check = { character: 'Mara', trait: 'dodge', difficulty: 10 };
const shot = { encounter: 'e', target: 'Pat' };

it.each<[string, Rule, object]>([
  ['a check', checkCharacter, { ...check, modifiers }],
  ['a tamer wild die', checkCharacter, { ...check, wildDie: 'ignore' }],
  ['a favorable situation', checkCharacter, { ...check, situations: ['preparing'] }],
  ['a related skill', checkCharacter, { ...check, helpers: [{ trait: 'search', difficulty: 0 }] }],
  ['another attribute', checkCharacter, { ...check, basedOn: 'Knowledge' }],
  [
    'a contest',
    contestRule,
    { first: { character: 'Mara', trait: 'con', modifiers }, second: { dice: '3D' } },
  ],
  ['a group’s check', groupCheck, { characters: ['Mara'], trait: 'dodge', modifiers }],
  ['a treatment', healCharacter, { character: 'Pat', healer: 'Mara', modifiers }],
  ['a casting', castPower, { character: 'Mara', power: 'Mystic Bolt', target: 'Pet', modifiers }],
  ['a purchase', buyGear, { character: 'Mara', gear: 'shotgun', situations: ['glut'] }],
  ['a rest', restCharacter, { character: 'Mara', weeks: 4 }],
  ['an attack', ENCOUNTER_RULES.attack, { ...shot, modifiers }],
  ['damage', ENCOUNTER_RULES.attack, { ...shot, damageModifiers: modifiers }],
  ['a blind target', ENCOUNTER_RULES.attack, { ...shot, options: ['target blind'] }],
  ['an action', ENCOUNTER_RULES.act, { encounter: 'e', trait: 'sneak', modifiers }],
])('keeps a player’s own word on %s for the game master, and only where it is strict', (_, rule, command) => {
  const at = () => ('encounter' in command ? fighting(table()) : table());
  const refusals = [
    at().strict().refusal(rule, command, ANA),
    at().strict().refusal(rule, command, GM),
    at().refusal(rule, command, ANA),
  ];
  expect(refusals.map((refusal) => refusal?.code)).toEqual(['strict-campaign', undefined, undefined]);
});

it('leaves a player their points, their maneuvers and what makes things harder', () => {
  const fields = { ...check, characterPoints: 1, modifiers: [], situations: ['rushing-half'] };
  expect(table().strict().refusal(checkCharacter, fields, ANA)).toBeUndefined();
  expect(
    fighting(table().strict()).refusal(ENCOUNTER_RULES.attack, { ...shot, options: ['sweep'] }, ANA),
  ).toBeUndefined();
});

describe('a healer', () => {
  const BY_TOM = { character: 'Pat', healer: 'Tom' };

  it('has one try a day on each patient', () => {
    const at = table().strict();
    at.playWith(1, healCharacter, BY_TOM, BEN);
    expect(at.refusal(healCharacter, BY_TOM, BEN)?.detail).toContain('The next try is in 1 day.');
    expect(at.refusal(healCharacter, BY_TOM, GM)).toBeUndefined();
    expect(at.refusal(healCharacter, { ...BY_TOM, healer: 'Mara' }, ANA)).toBeUndefined();

    at.play(passCampaignTime, { days: 1 });
    expect(at.refusal(healCharacter, BY_TOM, BEN)).toBeUndefined();
  });

  it('has any number elsewhere', () => {
    const at = table();
    at.playWith(1, healCharacter, BY_TOM, BEN);
    expect(at.refusal(healCharacter, BY_TOM, BEN)).toBeUndefined();
  });

  it('uses that try in a fight too, and gets it back by an undo', () => {
    const at = fighting(table().strict());
    const tend = { encounter: 'e', action: 'heal', target: 'Pat' };
    at.play(ENCOUNTER_RULES.declare, { encounter: 'e', actions: 2 }, [], ANA);
    at.playWith(2, ENCOUNTER_RULES.act, tend, ANA);
    expect(at.refusal(ENCOUNTER_RULES.act, tend, ANA)?.code).toBe('strict-campaign');

    at.play(ENCOUNTER_RULES.undo, { encounter: 'e' });
    expect(at.refusal(ENCOUNTER_RULES.act, tend, ANA)).toBeUndefined();
  });
});
