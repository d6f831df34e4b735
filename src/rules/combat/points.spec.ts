import { damageCharacter } from '../commands/character/damage';
import { editCharacter } from '../commands/character/edit';
import { equipGear } from '../commands/character/equip';
import { spendPoints } from '../commands/character/spend';
import { editEncounter } from '../commands/encounter';
import { ANA, carrying, given, lineUp } from './testing/arena';
import { classic, d4, quick } from './testing/fighters';

const { hero, thug } = classic;
const SURE = [5, 5, 5];
const ASKED = { prompts: 'ask' };
const shot = { target: 'Hero' };
const fate = (fight) => fight.sheet('Hero').points.fate;
const ambushed = (more = {}, options = {}) =>
  given('classic', [thug(), hero({ ...ASKED, ...more })], options);

describe('a fate point against damage', () => {
  it('sent with no defense doubles the toughness, and not the armor', () => {
    const fight = ambushed({ gear: carrying('chain mail') })
      .when('attack', shot)
      .when('respond', { choice: 'none', fatePoint: true }, { attack: SURE }, ANA);
    expect([fight.roll('resistance').code, fate(fight), fight.notes]).toEqual(['8D', 0, []]);
  });

  it('is kept if the attack misses', () => {
    expect(fate(ambushed().when('attack', shot).when('respond', { choice: 'none', fatePoint: true }))).toBe(
      1,
    );
  });

  it('may come with the attack, from whoever commands the target', () => {
    const fight = ambushed({ prompts: 'never' }).when(
      'attack',
      { ...shot, resistanceFatePoint: true },
      { attack: SURE },
    );
    expect(fight.roll('resistance').code).toBe('6D');
    expect(
      given('classic', [hero(), thug()]).refusal(
        'attack',
        { target: 'Thug', resistanceFatePoint: true },
        ANA,
      ),
    ).toBe('not-your-character');
  });

  it.each([{ choice: 'fate-point' }, { choice: 'none', fatePoint: true }])(
    'is offered to someone who would die holding it, and taken with %j',
    (answer) => {
      const fight = ambushed({ points: { character: 0 } }).when('harm', {
        targets: [{ combatant: 'Hero' }],
        damage: { total: 22 },
      });
      expect(fight.prompt).toMatchObject({ kind: 'boost', options: ['fate-point', 'none'] });
      fight.when('respond', answer, { fate: SURE }, ANA);
      expect([fight.wound('Hero'), fate(fight)]).toEqual(['stunned', 0]);
    },
  );

  it('stops no fight by itself for a light wound, and does not mix with character points', () => {
    const harm = (total) => ({ targets: [{ combatant: 'Hero' }], damage: { total } });
    expect(ambushed({ points: { character: 0 } }).when('harm', harm(10)).prompt).toBeUndefined();
    const fight = ambushed().when('harm', harm(22));
    expect(fight.prompt.options).toEqual(['character-point', 'fate-point', 'none']);
    expect(fight.when('respond', { choice: 'character-point' }).prompt.options).toEqual([
      'character-point',
      'none',
    ]);
  });

  it('lets Physique resist under Body Points', () => {
    const fight = ambushed({ prompts: 'never' }, { houseRules: { injury: { kind: 'body-points' } } });
    fight.when('harm', { targets: [{ combatant: 'Hero', fatePoint: true }], damage: { total: 10 } });
    expect([fight.roll('resistance').code, fight.sheet('Hero').health.hitPointsLost, fate(fight)]).toEqual([
      '3D',
      4,
      0,
    ]);
  });

  it('is an epic point in quick, and works outside a fight too', () => {
    const fight = given('quick', [quick.thug(), quick.hero(ASKED)])
      .when('attack', shot)
      .when('respond', { choice: 'none', fatePoint: true }, { attack: SURE });
    expect([fight.roll('resistance').code, fate(fight)]).toEqual(['6D', 1]);
    const calm = lineUp('quick', [quick.hero()]).does(damageCharacter, {
      character: 'Hero',
      hazard: 'acid',
      fatePoint: true,
    });
    expect([calm.roll('damage').code, calm.roll('resistance').code, fate(calm)]).toEqual(['2D+1', '6D', 1]);
  });
});

describe('spending', () => {
  const stake = { points: { character: 2 }, on: 'initiative' };

  it('on initiative buys dice for the coming roll, and is paid when that is made', () => {
    const fight = lineUp('classic', [thug(), hero()]).when('spend', stake, {}, ANA);
    expect(fight.sheet('Hero').points.character).toBe(5);
    fight.when('start');
    expect([
      fight.roll('initiative').pool.bought,
      fight.sheet('Hero').points.character,
      fight.active,
    ]).toEqual([2, 3, 'hero']);
    expect(fight.refusal('spend', stake, ANA)).toBe('invalid-spending');
  });

  it('on initiative is for the points that the game allows there', () => {
    const fight = lineUp('classic', [hero()]);
    expect(
      [{ fate: 1 }, { character: 3 }].map((points) => fight.refusal('spend', { ...stake, points })),
    ).toEqual(['point-not-allowed', 'point-limit']);
  });

  it('on a whole round doubles every roll but a weapon’s, once in a fight', () => {
    const round = { points: { fate: 1 }, on: 'round' };
    const fight = given('classic', [hero({ points: { fate: 2 } }), thug({}, { Physique: '9D' })]).when(
      'spend',
      round,
      {},
      ANA,
    );
    fight.when('attack', { target: 'Thug', weapon: 'dagger' });
    expect([fight.roll('attack').code, fight.roll('damage').code]).toEqual(['6D', '5D']);
    expect(fight.endTurns(1).when('attack', shot, { attack: SURE }).roll('resistance').code).toBe('6D');
    expect([fight.endTurns(1).effects('Hero'), fight.refusal('spend', round, ANA)]).toEqual([
      [],
      'invalid-spending',
    ]);
  });

  it('on the story needs no turn, by either route, and can be undone', () => {
    const fight = given('d4', [d4.hero(), d4.thug()]).endTurns(1);
    const before = fight.snapshot;
    expect(fight.when('spend', { points: { luck: 1 }, reason: 'a rope' }, {}, ANA).text).toBe(
      'Hero spends 1 luck: a rope.',
    );
    expect(
      fight.does(spendPoints, { character: 'Hero', points: { luck: 1 } }, ANA).sheet('Hero').points.luck,
    ).toBe(1);
    expect(fight.when('undo').when('undo').snapshot).toEqual(before);
  });

  it('takes a point of the house’s own', () => {
    const houseRules = { points: { grit: { name: 'grit point', effect: 'none' } } };
    const fight = given('classic', [hero({ points: { other: { grit: 2 } } }), thug()], { houseRules });
    expect(fight.when('spend', { points: { other: { grit: 1 } } }, {}, ANA).sheet('Hero').points.grit).toBe(
      1,
    );
  });
});

describe('a wild 1', () => {
  const fumble = (askWildOnes = true) =>
    given('classic', [hero(), thug()])
      .does(editEncounter, { encounter: 'fight', askWildOnes })
      .when('attack', { target: 'Thug' }, { attack: [1, 3, 5, 5] });

  it('waits for the game master, where the encounter asks', () => {
    const fight = fumble();
    expect(fight.prompt).toMatchObject({
      kind: 'wild-one',
      purpose: 'attack',
      total: 5,
      options: ['cancel', 'complicate', 'ignore', 'none'],
    });
    expect(fight.refusal('respond', { choice: 'ignore' }, ANA)).toBe('not-your-choice');
    expect(fight.when('respond', { choice: 'complicate' }).lastAttack).toMatchObject({
      total: 11,
      hit: true,
    });
    expect(fight.roll('attack')).toMatchObject({ complication: true, amends: { roll: 0 } });
  });

  it('stands as it fell if that is the ruling, or nobody asks', () => {
    expect(
      [fumble().when('respond', { choice: 'none' }), fumble(false)].map(({ lastAttack }) => lastAttack.total),
    ).toEqual([5, 5]);
  });
});

describe('gear in a fight', () => {
  const edit = (changes) => ({ character: 'Hero', changes });

  it('is handed over and equipped by the game master', () => {
    const fight = given('classic', [thug(), hero()]).does(
      editCharacter,
      edit({ addGear: [{ name: 'plate', equipped: false }] }),
    );
    expect(fight.run(equipGear, { character: 'Hero', gear: 'plate' }, {}, ANA).code).toBe('in-encounter');
    fight.does(equipGear, { character: 'Hero', gear: 'plate' });
    expect(fight.when('attack', shot, { attack: SURE }).roll('resistance').code).toBe('6D');
    expect(fight.when('undo').when('undo').sheet('Hero').gear.at(-1).place).toBe('stowed');
  });

  it('stays in the hand of someone whose attack is waiting', () => {
    const fight = given('classic', [hero(), thug(ASKED)]).when('attack', { target: 'Thug' });
    expect(fight.run(editCharacter, edit({ removeGear: ['pistol'] })).code).toBe('in-encounter');
    expect(fight.run(editCharacter, edit({ removeGear: ['dagger'] }))).toBeUndefined();
  });

  it('in d4 is equipped only with magic to spare', () => {
    const gear = ['ring', 'wand'].map((name) => ({ name, magic: 3, equipped: false, damage: 'd4' }));
    const fight = lineUp('d4', [d4.hero({ gear }), d4.thug()]).does(equipGear, {
      character: 'Hero',
      gear: 'ring',
    });
    expect(fight.run(equipGear, { character: 'Hero', gear: 'wand' }).detail).toBe(
      'The wand takes 3 magic, and Hero has 0 to spare.',
    );
    expect(fight.when('start').refusal('act', { action: 'switch', weapon: 'wand' })).toBe('too-much-magic');
  });
});

describe('a field that a command does not use', () => {
  it.each([
    ['defend', { defense: 'dodge', trait: 'piloting', difficulty: 9 }, ['trait', 'difficulty']],
    ['attack', { target: 'Thug', difficulty: 9 }, ['difficulty']],
    ['move', { distance: 2, fatePoint: true, terrain: 'Easy' }, ['fatePoint', 'terrain']],
    ['act', { action: 'aim', weapon: 'dagger', characterPoints: 1 }, ['characterPoints', 'weapon']],
    ['act', { action: 'other', trait: 'dodge' }, ['trait']],
    ['act', { trait: 'dodge', difficulty: 9, fatePoint: false }, []],
  ])('of %s %j is noted', (command, body, fields) => {
    const { notes } = given('classic', [hero(), thug()]).when(command, body);
    expect(notes.map((note) => /^"(\w+)" was not used: /.exec(note)[1])).toEqual(fields);
  });

  it('of an answer is noted', () => {
    const { notes } = ambushed().when('attack', shot).when('respond', { choice: 'none', characterPoints: 1 });
    expect(notes).toEqual(['"characterPoints" was not used: it goes with a defense that is rolled.']);
  });
});
