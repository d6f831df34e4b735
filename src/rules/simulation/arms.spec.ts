import { ENCOUNTER_RULES } from '../commands/encounter';
import { createEncounter } from '../commands/encounter/rules';
import { rated } from '../sheets/testing/table';
import { FROZEN, unbreakable, under, withHealth } from './testing/fighters';
import { duel, lineUp } from './testing/simulate';
import { turnsOf } from './testing/watch';

const POST = { ...unbreakable(), ...FROZEN };
/** Can be hurt, so that an attack is worth something, and never falls. */
const DUMMY = { ...FROZEN, stats: { hitPoints: 500 } };

describe('someone who is down', () => {
  const prone = (marksmanship: string) =>
    withHealth(
      duel('classic', { gear: [{ name: 'pistol' }], skills: rated({ marksmanship }) }, POST),
      'Ada',
      under('prone'),
    );

  it('stands up, and attacks as well if that leaves two dice', () => {
    const shaky = withHealth(prone('3D'), 'Ada', { wound: 'wounded' });

    expect(turnsOf('Ada', prone('4D'), {})).toEqual(['stand, pistol at short']);
    expect(turnsOf('Ada', shaky, { maxRounds: 2 })).toEqual(['stand', 'pistol at short']);
  });

  it('takes a whole turn over it in a game of one action', () => {
    const table = withHealth(duel('d4', {}, DUMMY), 'Ada', under('prone'));

    expect(turnsOf('Ada', table, { maxRounds: 2 })).toEqual(['stand', 'greataxe at melee']);
  });
});

describe('someone who is held', () => {
  function grappled(Brawn: string) {
    const ada = { ...unbreakable(), attributes: rated({ Brawn }), skills: [] };
    const table = duel('dnd6', ada, { ...unbreakable(), attributes: rated({ Brawn: '6D' }) });
    table.play(createEncounter, { id: 'e', prompts: 'never', combatants: lineUp(table) });
    table.play(ENCOUNTER_RULES.start, { encounter: 'e', order: ['Brute'] });
    table.playWith(3, ENCOUNTER_RULES.act, { encounter: 'e', action: 'grapple', target: 'Ada' });
    return table;
  }

  it('struggles and strikes', () => {
    expect(turnsOf('Ada', grappled('4D'), { encounter: 'e' })).toEqual(['escape, fists at melee']);
  });

  it('only strikes, without the dice for both', () => {
    expect(turnsOf('Ada', grappled('2D'), { encounter: 'e' })).toEqual(['fists at melee']);
  });

  it('breaks free in order to close', () => {
    const table = withHealth(duel('dnd6', unbreakable('sword'), POST), 'Ada', under('held'));

    expect(turnsOf('Ada', table, { distance: 50, maxRounds: 2 })).toEqual(['escape', 'moves 20']);
  });
});

describe('a weapon', () => {
  it('is loaded again after each shot', () => {
    const ada = { gear: [{ name: 'crossbow' }], attributes: rated({ Finesse: '3D' }), skills: [] };

    expect(turnsOf('Ada', duel('dnd6', ada, POST), { maxRounds: 3 })).toEqual([
      'crossbow at short',
      'loads, loads',
      'crossbow at short',
    ]);
  });

  it.each([
    ['dropped', 'pick-up'],
    ['stowed', 'switch'],
  ] as const)('that is %s is fetched', (place, action) => {
    const table = duel('dnd6', { gear: [{ name: 'sword' }] }, POST);
    const ada = table.sheet('Ada');
    table.characters.set(ada.id, {
      ...ada,
      inHand: null,
      gear: ada.gear.map((item) => ({ ...item, place })),
    });

    expect(turnsOf('Ada', table, {})).toEqual([`${action} sword, sword at melee`]);
  });
});

describe('someone who is too far away to strike', () => {
  const spear = (damage: string, more = {}) => ({
    name: 'Spear',
    damage,
    melee: true,
    thrown: true,
    range: { short: 5, medium: 10, long: 15 },
    ...more,
  });
  const thrower = (...gear: object[]) => duel('d4', { gear } as object, DUMMY);

  it('throws a spare weapon on the way in, and goes back to the sword', () => {
    const table = duel('dnd6', { template: 'fighter' }, { ...FROZEN, attributes: rated({ Brawn: '6D' }) });

    expect(turnsOf('Ada', table, { distance: 20, maxRounds: 2 })).toEqual([
      'moves 10, switch javelin, throws javelin at medium',
      'moves 8, switch sword, sword at melee',
    ]);
  });

  it('throws grenades as far as its strength goes, until they are used up', () => {
    const grenadier = {
      attributes: rated({ Physique: '3D' }),
      gear: [{ name: 'frag grenade', quantity: 2 }, { name: 'pistol' }],
      inHand: 'frag grenade',
    };
    expect(
      turnsOf('Ada', duel('classic', grenadier, { ...FROZEN, ...unbreakable() }), {
        distance: 14,
        maxRounds: 3,
      }),
    ).toEqual([
      'throws fragmentation grenade at long',
      'throws fragmentation grenade at long',
      'pistol at medium',
    ]);
  });

  it('prefers a grenade to the pistol in hand, but not at its own feet', () => {
    const table = duel(
      'classic',
      { skills: rated({ throwing: '6D' }), gear: [{ name: 'pistol' }, { name: 'frag grenade' }] },
      FROZEN,
    );

    expect(turnsOf('Ada', table, { distance: 5 })).toEqual([expect.stringContaining('throws fragmentation')]);
    expect(turnsOf('Ada', table, { distance: 2 })).toEqual([expect.stringContaining('pistol at')]);
  });

  it('throws all but the last of a bundle', () => {
    expect(turnsOf('Ada', thrower(spear('d8', { quantity: 2 })), { distance: 16, maxRounds: 3 })).toEqual([
      'moves 5, throws Spear at long',
      'moves 5',
      'moves 5, Spear at melee',
    ]);
  });

  it('throws the last when there is no getting closer, and cannot pick it up from afar', () => {
    const rooted = { gear: [spear('d8')], effects: [{ name: 'Roots', forbids: ['move' as const] }] };

    expect(turnsOf('Ada', duel('d4', rooted, DUMMY), { distance: 8, maxRounds: 2 })).toEqual([
      'throws Spear at medium',
      '',
    ]);
  });

  it('picks a thrown weapon up where it fell', () => {
    expect(turnsOf('Ada', thrower(spear('d4')), { distance: 10, maxRounds: 4 })).toEqual([
      'moves 5, throws Spear at short',
      'moves 4, fists at melee',
      'pick-up Spear',
      'Spear at melee',
    ]);
  });

  it('shoots meanwhile with a good second weapon, and not with a poor one', () => {
    const opening = (template: string, first: string, second: string) =>
      turnsOf('Ada', duel('dnd6', { template, gear: [{ name: first }, { name: second }] }, FROZEN), {
        distance: 25,
      });

    expect(opening('archer', 'dagger', 'crossbow')).toEqual(['moves 10, switch crossbow, crossbow at short']);
    expect(opening('fighter', 'greataxe', 'crossbow')).toEqual(['moves 20']);
  });
});
