import { given, rated } from '../../combat/testing/arena';
import { castPower } from '../../commands/character/cast';
import { checkCharacter } from '../../commands/character/check';
import { addEffect, useOption } from '../../commands/character/effects';
import { DiceRoller } from '../../dice/dice-roller';
import { raiseOf } from '../../sheets/advancement';
import { optionsOf } from '../../sheets/options/held';
import { accepted, gameOf, sheetOf, Table } from '../../sheets/testing/table';
import { attributeTrait } from '../../sheets/traits';
import { SECOND_EDITION_PATCHES } from './second-edition-patches';

const fours = () => new DiceRoller(() => 4, 'seed');

describe.each(Object.keys(SECOND_EDITION_PATCHES))('%s', (id) => {
  const game = gameOf(id);
  const attributes = Object.values(game.attributes).map(({ name }) => name);
  const skills = Object.values(game.skills).map(({ name }) => name);
  const at = (rating) => rated(Object.fromEntries(attributes.map((name) => [name, rating])));
  const isStepped = game.ratings.style === 'die-size';
  const master = { name: 'Mara', kind: 'pc', attributes: at(isStepped ? 'd12' : '20D') };
  const victim = { name: 'Vic', kind: 'npc', attributes: at(isStepped ? 'd4' : '2D') };
  const choiceFor = ({ choose }) =>
    choose &&
    { attribute: attributes, skill: skills, specialization: ['dodge: knives'] }[choose.of].slice(
      0,
      choose.count ?? 1,
    );

  it('has a caster among its heroes and a monster among its foes', () => {
    const sheets = Object.keys(game.templates).map((template) => sheetOf(game, { name: 'A', template }));
    expect(sheets.some(({ kind, powers }) => kind === 'pc' && powers.length > 0)).toBe(true);
    expect(sheets.some(({ kind, options }) => kind === 'npc' && options.length > 0)).toBe(true);
  });

  it('gives each template all the options and powers that it names', () => {
    for (const [template, { options = [], powers = [] }] of Object.entries(game.templates)) {
      const sheet = sheetOf(game, { name: 'A', template });
      expect([sheet.options.map((held) => held.id), sheet.powers]).toEqual([
        options.map(({ option }) => option),
        powers,
      ]);
    }
  });

  it('lets each option be taken, switched on and fought with', () => {
    for (const option of Object.values(game.options)) {
      const options = [{ name: option.name, traits: choiceFor(option) }];
      const table = new Table(game, { ...victim, options });
      expect(optionsOf(game, table.sheet('Vic')).map(({ rule }) => rule)).toEqual([option]);
      if (option.switched) table.play(useOption, { character: 'Vic', option: option.name });

      const fight = given(id, [
        { ...master, options },
        { ...victim, options },
      ]);
      fight.draw = () => 4;
      expect(fight.when('attack', { target: 'Vic' }).lastAttack.hit).toBe(true);
    }
  });

  it('lets each effect be given', () => {
    for (const { name, forbids } of Object.values(game.effects)) {
      const table = new Table(game, { ...victim, attributes: at(isStepped ? 'd4' : '3D') });
      table.play(addEffect, { character: 'Vic', name });
      expect(table.sheet('Vic').effects).toMatchObject([{ name }]);
      expect(table.refusal(checkCharacter, { character: 'Vic', trait: attributes[0] })?.code).toBe(
        forbids?.includes('act') ? 'cannot-act' : undefined,
      );
    }
  });

  it('lets each power be cast, in a fight and outside one', () => {
    const health = isStepped ? { hitPoints: 2 } : { wound: 'wounded' };
    for (const power of Object.values(game.powers)) {
      const cast = [
        { ...master, powers: [{ name: power.name }] },
        { ...victim, health },
      ];
      const body = {
        power: power.name,
        target: power.range === 'self' ? 'Mara' : 'Vic',
        traits: choiceFor(power),
        difficulty: power.difficulty === undefined ? 'easy' : undefined,
      };
      const table = new Table(game, ...cast);
      const { events } = accepted(
        table.attempt(
          castPower,
          { character: 'Mara', ...body },
          new DiceRoller((sides) => sides - 1, 'seed'),
        ),
      );
      expect(events.find(({ type }) => type === 'power-resolved')).toMatchObject({
        power: power.name,
        outcome: expect.stringMatching(/worked|judged/),
      });
      expect(given(id, cast).when('cast', body).text).toContain('Mara');
    }
  });
});

it.each(['classic', 'adventure', 'fantasy', 'space', 'legend', 'single-die', 'miniatures'])(
  'sells the first extranormal die of %s for 20, and has a pool of 79',
  (id) => {
    const game = gameOf(id);
    const sheet = sheetOf(game, { name: 'Mara' });
    const gift = attributeTrait(game, sheet, id === 'space' ? 'metaphysics' : 'magic');
    expect(raiseOf(game, sheet, gift)).toMatchObject({ cost: 20, to: 3 });
    expect(game.creation).toMatchObject({ pool: 79, attributeDie: 4 });
  },
);

describe('the variants without pips', () => {
  it.each([
    ['legend', [1, 2, 4], 7, 1],
    ['single-die', [3, 5, 9], 13, 2],
  ])('%s casts on its own ladder', (id, difficulties, upTo, untrained) => {
    const { powers, traditions } = gameOf(id);
    expect(['aid', 'mystic-bolt', 'countermagic'].map((one) => powers[one].difficulty)).toEqual(difficulties);
    expect(powers.countermagic.dispels).toEqual({ upTo });
    expect(powers['stunned-senseless'].damage.dice).toBe('6D');
    expect(traditions.magic.untrained).toBe(untrained);
  });

  it('make the nearest die of a flat number, and drop an option that has less than half of one', () => {
    const table = new Table(gameOf('legend'), {
      name: 'Mara',
      attributes: rated({ Perception: '3D' }),
      options: [{ name: 'Infravision' }],
    });
    const looking = { character: 'Mara', trait: 'search', using: ['Infravision'] };
    expect(accepted(table.attempt(checkCharacter, looking, fours())).rolls[0].code).toBe('4D');
    for (const id of ['hardiness', 'blur', 'size-large', 'skill-minimum'])
      expect(table.game.options[id]).toBeUndefined();
  });
});

describe('d4', () => {
  const friend = { name: 'Bo', template: 'warrior', health: { hitPoints: 1 } };

  it('heals for a Wits die and 1 magic, with no casting roll', () => {
    const table = new Table(gameOf('d4'), { name: 'Ash', template: 'witch' }, friend);
    const { rolls } = table.play(castPower, { character: 'Ash', power: 'Heal', target: 'Bo' }, [5]);
    expect(rolls).toMatchObject([{ purpose: 'healing', code: 'd8' }]);
    expect([table.sheet('Bo').health.hitPointsLost, table.sheet('Ash').points.magic]).toEqual([2, 4]);
  });

  it('takes 1 magic for a spell that fails', () => {
    const table = new Table(gameOf('d4'), { name: 'Ash', template: 'witch' });
    table.play(castPower, { character: 'Ash', power: 'Ward' }, [2]);
    expect(table.sheet('Ash')).toMatchObject({ effects: [], points: { magic: 4 } });
  });
});
