import { maxPoints } from '../../sheets/derived';
import { ANA, BEN, gameOf, rated, Table } from '../../sheets/testing/table';
import { checkRulesChange } from '../campaign/rules-change';
import { advanceTrait } from './advance';
import { awardPoints } from './award';
import { damageCharacter } from './damage';
import { deleteCharacter, editCharacter } from './edit';
import { equipGear } from './equip';
import { healCharacter } from './heal';
import { restCharacter } from './rest';

const explorer = () => new Table(gameOf('classic'), { name: 'Mara', owner: 'ana', template: 'explorer' });
const edit = (changes, rest = {}) => ({ character: 'mara', changes, ...rest });

describe('editing', () => {
  it('logs only what changed', () => {
    const { events } = explorer().play(
      editCharacter,
      edit({ name: 'Mara', notes: 'Owes Ben.', stats: { move: 10 } }),
    );
    expect(events[0].changes).toEqual({ notes: 'Owes Ben.' });
  });

  it('lets a player change words, and nothing that the rules read', () => {
    const table = explorer();
    expect(table.refusal(editCharacter, edit({ notes: 'x', open: true }), ANA)).toBeUndefined();
    expect(table.refusal(editCharacter, edit({ notes: 'x' }), BEN)?.code).toBe('not-your-character');
    for (const changes of [
      { points: { fate: 9 } },
      { health: { wound: 'healthy' } },
      { gear: [] },
      { owner: null },
    ])
      expect(table.refusal(editCharacter, edit(changes), ANA)?.code).toBe('gm-only');
  });

  it('holds the game master to no budget, and lifts skills with their attribute', () => {
    const table = explorer();
    table.play(editCharacter, edit({ attributes: rated({ Reflexes: '9D' }), owner: 'Ben' }));
    const { skills, attributes, owner } = table.sheet('Mara');
    expect([
      attributes.reflexes,
      attributes.physique,
      skills.find(({ id }) => id === 'dodge').rating,
      owner,
    ]).toEqual([27, 9, 33, 'ben']);
  });

  it('adds and removes gear without touching the rest', () => {
    const table = explorer();
    const [, dagger] = table.sheet('Mara').gear;
    table.play(editCharacter, edit({ removeGear: ['Pistol'], addGear: [{ name: 'plate' }] }));
    expect(table.sheet('Mara')).toMatchObject({ gear: [dagger, { name: 'plate' }], inHand: 'dagger' });
    expect(
      table.refusal(editCharacter, edit({ addGear: [{ name: 'x', damage: '?' }] }))?.faults[0].pointer,
    ).toBe('/addGear/0/damage');
  });

  it('leaves health as the game master set it when a player edits words', () => {
    const game = gameOf('classic', { injury: { kind: 'body-points' } });
    const table = new Table(game, {
      name: 'Mara',
      owner: 'ana',
      health: { wound: 'incapacitated', hitPoints: 23 },
    });
    expect(table.play(editCharacter, edit({ notes: 'x' }), [], ANA).events[0].changes).toEqual({
      notes: 'x',
    });
  });

  it.each([
    [{ health: { hitPoints: 0 } }, 'dead'],
    [{ stats: { hitPoints: 2 } }, 'dead'],
    [{ stats: { hitPoints: 9 } }, 'healthy'],
  ])('gives %j its wound level, and leaves nobody dying outside a fight', (changes, wound) => {
    const table = new Table(gameOf('d4'), { name: 'Mara', health: { hitPoints: 3 } });
    table.play(editCharacter, edit(changes));
    expect(table.sheet('Mara').health.wound).toBe(wound);
  });

  it('refuses a change meant for another version', () => {
    expect(explorer().refusal(editCharacter, edit({ notes: 'x' }, { ifVersion: 7 }))?.code).toBe(
      'stale-version',
    );
  });
});

describe('equipping', () => {
  it('takes a weapon in hand, and empties the hand that stows it', () => {
    const table = explorer();
    expect(table.play(equipGear, { character: 'Mara', gear: 'Dagger' }, [], ANA).text).toBe(
      'Mara takes up the dagger.',
    );
    table.play(equipGear, { character: 'Mara', gear: 'dagger', equipped: false }, [], ANA);
    expect(table.sheet('Mara')).toMatchObject({
      inHand: null,
      gear: [{ place: 'equipped' }, { place: 'stowed' }],
    });
  });

  const witch = () =>
    new Table(gameOf('d4'), {
      name: 'Mara',
      gear: [
        { name: 'ring', magic: 2, equipped: false },
        { name: 'maul', equipped: false },
      ],
    });

  it('lowers the magic maximum for as long as a magic item is equipped', () => {
    const table = witch();
    const magicAfter = (equipped) => {
      table.play(equipGear, { character: 'Mara', gear: 'ring', equipped });
      return [table.sheet('Mara').points.magic, maxPoints(table.game, table.sheet('Mara'), 'magic')];
    };
    expect([magicAfter(true), magicAfter(false)]).toEqual([
      [1, 1],
      [1, 3],
    ]);
  });

  it('refuses a weapon too large for its wielder', () => {
    expect(witch().refusal(equipGear, { character: 'Mara', gear: 'maul' })?.code).toBe('weapon-too-large');
  });
});

describe('during a fight', () => {
  const fighting = (status) => {
    const table = explorer();
    table.encounters.set('fight', { id: 'fight', name: 'Ambush', status, combatants: [{ id: 'mara' }] });
    return table;
  };

  it.each([
    [damageCharacter, { damage: { total: 9 } }],
    [healCharacter, {}],
    [restCharacter, { days: 1 }],

    [advanceTrait, { trait: 'dodge' }],
    [editCharacter, { changes: { health: { wound: 'dead' } } }],
    [deleteCharacter, {}],
  ])('nothing goes around the encounter (%#)', (rule, fields) => {
    expect(fighting('running').refusal(rule, { character: 'Mara', ...fields })?.code).toBe('in-encounter');
    expect(fighting('ended').refusal(rule, { character: 'Mara', ...fields })?.code).not.toBe('in-encounter');
  });

  it('awards and notes still go through', () => {
    expect(
      fighting('running').refusal(awardPoints, { character: 'Mara', points: { fate: 1 } }),
    ).toBeUndefined();
    expect(fighting('running').refusal(editCharacter, edit({ notes: 'x' }))).toBeUndefined();
  });

  it('the rules cannot change', () => {
    expect(checkRulesChange(fighting('running').scene(), gameOf('adventure'))?.code).toBe('in-encounter');
    expect(checkRulesChange(fighting('preparing').scene(), gameOf('adventure'))).toBeUndefined();
  });
});
