import { clockOf } from '../../kernel/time';
import { signed } from '../../rulesets/rating';
import type { Description } from '../../sheets/creation/description';
import { characterOf } from '../events';
import { ANA, BEN, gameOf, rated, sheetOf, Table } from '../../sheets/testing/table';
import { checkRulesChange } from '../campaign/rules-change';
import { deleteCharacter } from '../character/edit';
import { passCampaignTime } from '../downtime/time';
import { eventOf } from '../events';
import { addVehicleEffect, damageVehicle, deleteVehicle } from '.';
import { type JumpCommand, jumpVehicle } from './jump';
import { createVehicle, type CreateVehicleCommand, editVehicle } from './life';
import { repairVehicle } from './repair';

const mara = {
  name: 'Mara',
  owner: 'ana',
  open: true,
  attributes: rated({ Technical: '4D', Mechanical: '4D' }),
};

function yard(
  ship: Partial<CreateVehicleCommand> = {},
  game = gameOf('space'),
  mechanic: Description & { owner?: string } = mara,
) {
  const table = new Table(game, mechanic);
  table.play(createVehicle, {
    id: 'ship',
    name: 'Ship',
    toughness: '3D',
    move: 7,
    drive: game.vehicles?.jumps && 1,
    owner: 'ana',
    open: true,
    ...ship,
  });
  return table;
}

const minutes = ({ campaign }: Table) => clockOf(campaign);

describe('a vehicle’s sheet', () => {
  it('is made by the game master, renamed by its owner, and no character to any rule', () => {
    const table = yard();
    expect(table.refusal(createVehicle, { id: 'x', name: 'X', template: 'shuttle' }, ANA)?.code).toBe(
      'gm-only',
    );
    expect(table.refusal(editVehicle, { vehicle: 'Ship', changes: { armor: '9D' } }, ANA)?.code).toBe(
      'gm-only',
    );
    expect(table.refusal(editVehicle, { vehicle: 'Ship', changes: { name: 'Mine' } }, BEN)?.code).toBe(
      'not-your-character',
    );
    expect(table.play(editVehicle, { vehicle: 'Ship', changes: { notes: 'Mine' } }, [], ANA).text).toBe(
      'Ana edits Ship: notes.',
    );
    expect(table.refusal(deleteCharacter, { character: 'ship' })?.code).toBe('no-such-character');
    expect(table.refusal(deleteVehicle, { vehicle: 'Mara' })?.code).toBe('no-such-vehicle');
  });

  it('gives no event that names a character', () => {
    const table = yard();
    const played = [
      table.play(damageVehicle, { vehicle: 'Ship', damage: { total: 8 } }, [2, 2, 2]),
      table.play(addVehicleEffect, { vehicle: 'Ship', name: 'Tuned', modifiers: [], minutes: 5 }),
      table.play(passCampaignTime, { hours: 1 }),
      table.play(repairVehicle, { vehicle: 'Ship' }),
      table.play(deleteVehicle, { vehicle: 'Ship' }),
    ];
    expect(played.flatMap(({ events }) => events).filter(characterOf)).toEqual([]);
    expect([...table.characters.keys()]).toEqual(['mara']);
  });

  it('takes damage outside a fight, and does not mend with time', () => {
    const table = yard({ maneuverability: '2D' });
    const { text } = table.play(damageVehicle, { vehicle: 'Ship', damage: { total: 15 } }, [2, 2, 2]);
    expect(text).toMatch(
      /Damage 15 against resistance 6\. Ship is heavily damaged\. Ship loses 2D of Maneuverability\.$/,
    );
    table.play(damageVehicle, { vehicle: 'Ship', damage: { total: 7 } }, [2, 2, 2]);
    table.play(passCampaignTime, { weeks: 9 });
    expect([table.sheet('Ship').health, table.sheet('Ship').effects]).toMatchObject([
      { wound: 'heavy', damaged: { maneuverability: 2 } },
      [],
    ]);
  });

  it('keeps a campaign from rules that have no place for it', () => {
    const table = yard();
    expect(checkRulesChange(table.scene(), gameOf('space', { vehicles: null }))).toMatchObject({
      detail: expect.stringContaining('Ship is a vehicle'),
    });
    expect(
      checkRulesChange(table.scene(), gameOf('space', { vehicles: { speedChange: 1 } })),
    ).toBeUndefined();
  });
});

describe('a repair', () => {
  const damaged = (wound: string, more = {}) =>
    yard({ health: { wound, damaged: { engine: 1 } }, cost: 1000, ...more });
  const byMara = { vehicle: 'Ship', character: 'Mara' };
  const tried = (table: Table, more = {}) =>
    eventOf(table.playWith(5, repairVehicle, { ...byMara, ...more }).events, 'repair-tried');

  it.each([
    ['light', 10, 60, 100],
    ['heavy', 15, 240, 150],
    ['severe', 20, 1440, 200],
  ])('of %s damage has difficulty %i, takes %i minutes and costs %i', (wound, difficulty, time, cost) => {
    const table = damaged(wound);
    expect(tried(table)).toMatchObject({ difficulty, minutes: time, cost, success: true });
    expect([table.sheet('Ship').health, minutes(table)]).toEqual([yard().sheet('Ship').health, time]);
  });

  it.each([
    ['knows it well', -10],
    ['has plans', -5],
    ['never used', 5],
    ['never seen', 10],
    ['some parts', 10],
    ['no parts', 20],
    ['makeshift tools', 15],
  ])('is changed by %s', (situation, added) => {
    expect(tried(damaged('heavy'), { situations: [situation] })).toMatchObject({ difficulty: 15 + added });
  });

  it('is 3 harder on a hovering vehicle, and 1D easier with a tool kit', () => {
    expect(tried(damaged('light', { hover: true }))).toMatchObject({ difficulty: 13 });
    const table = yard({ health: { wound: 'light' } }, gameOf('space'), {
      ...mara,
      gear: [{ name: 'starship tool kit' }],
    });
    expect(table.playWith(5, repairVehicle, byMara).rolls[0]).toMatchObject({
      trait: 'flight systems repair',
      code: '5D',
    });
  });

  it('takes its time even when it fails', () => {
    const table = damaged('heavy');
    expect(table.playWith(2, repairVehicle, byMara, ANA).text).toMatch(
      /Mara fails to repair Ship\. 4 hours pass\.$/,
    );
    expect([table.sheet('Ship').health.wound, minutes(table)]).toEqual(['heavy', 240]);
  });

  it('is paid for where cash is counted', () => {
    const table = yard(
      { health: { wound: 'light' }, cost: 1000 },
      gameOf('space', { money: { counted: true } }),
      { ...mara, cash: 130 },
    );
    table.playWith(5, repairVehicle, byMara);
    table.play(editVehicle, { vehicle: 'Ship', changes: { health: { wound: 'light' } } });
    expect([table.sheet('Mara').cash, table.refusal(repairVehicle, byMara)?.code]).toEqual([
      30,
      'not-enough-cash',
    ]);
  });

  it('is refused for the whole, the destroyed, and a player who has no mechanic or a strict campaign', () => {
    const refusals = [
      yard().refusal(repairVehicle, byMara),
      damaged('destroyed').refusal(repairVehicle, byMara),
      damaged('light').refusal(repairVehicle, { vehicle: 'Ship' }, ANA),
      damaged('light').strict().refusal(repairVehicle, byMara, ANA),
    ];
    expect(refusals.map((one) => one?.code)).toEqual([
      'not-hurt',
      'beyond-repair',
      'invalid-request',
      'strict-campaign',
    ]);
  });

  it('keeps from a player what the time did to a closed sheet', () => {
    const table = damaged('light');
    table.characters.set(
      'spy',
      sheetOf(table.game, { name: 'Spy', kind: 'npc', health: { wound: 'stunned' } }),
    );
    expect(table.playWith(5, repairVehicle, byMara, ANA)).toMatchObject({
      visibility: 'blind',
      summary: 'Mara repairs Ship. 1 hour passes.',
    });
  });

  it.each([
    [{ damaged: { maneuverability: 1 } }, 10, 60, 10],
    [{ wound: 'very-light', damaged: { weapons: 1 } }, 15, 240, 15],
    [{ damaged: { weapons: 4 } }, 20, 1440, 20],
  ])('goes by the dice lost in Mini Six: %j', (health, difficulty, time, percent) => {
    const table = yard({ move: '2D', health }, gameOf('mini-six'), { name: 'Mara' });
    expect(tried(table)).toMatchObject({ difficulty, minutes: time, percent });
  });
});

describe('a jump', () => {
  /** The navigator's four dice come to 12, and every other die shows 3. */
  function jump(margin: number, more: Partial<JumpCommand> = {}, ship = {}) {
    const table = yard(ship);
    const command = {
      vehicle: 'Ship',
      character: 'Mara',
      distance: 'same sector',
      modifiers: [{ value: signed(3 + margin) }],
      ...more,
    };
    const { events, text } = table.playWith(3, jumpVehicle, command, ANA);
    return {
      ...eventOf(events, 'jump-made')!,
      hours: minutes(table) / 60,
      text,
      health: table.sheet('Ship').health,
    };
  }

  it.each([
    ['same sector', 3],
    ['same region', 6],
    ['next region', 42],
    ['far', 180],
  ])('to the %s takes %i days, half on a busy route, divided by the drive', (distance, days) => {
    const hours = [
      jump(0, { distance }),
      jump(0, { distance, busyRoute: true }),
      jump(0, { distance }, { drive: 0.5 }),
    ].map((one) => one.hours);
    expect(hours).toEqual([24 * days, 12 * days, 48 * days]);
  });

  it('is Moderate, 30 harder without a computer, and 1 harder for each hour saved', () => {
    expect(
      [{}, { situations: ['no computer'] }, { hoursSaved: 2 }, { hoursSaved: -2 }].map(
        (more) => jump(4, more).difficulty,
      ),
    ).toEqual([15, 45, 17, 13]);
    expect([jump(2, { hoursSaved: 2 }).hours, jump(0, { hoursSaved: -2 }).hours]).toEqual([70, 74]);
  });

  it.each([
    [10, 'arrives', 70],
    [4, 'arrives', 72],
    [-2, 'damaged', 78],
    [-3, 'wrong-place', 72],
    [-6, 'cuts-out', 36],
    [-7, 'plot-again', 0],
  ])('by %i %s after %i hours', (margin, outcome, hours) => {
    expect(jump(margin)).toMatchObject({ outcome, hours });
  });

  it('damages a system on a near miss', () => {
    expect(jump(-1)).toMatchObject({
      health: { damaged: { engine: 1 } },
      text: expect.stringContaining('Ship loses 1 level of top speed'),
    });
  });

  it('needs a drive, a ship that is not crippled and a distance on the list', () => {
    const refusal = (ship: object, distance = 'far') =>
      yard(ship).refusal(jumpVehicle, { vehicle: 'Ship', character: 'Mara', distance })?.code;
    expect([
      refusal({ drive: undefined }),
      refusal({ health: { wound: 'severe' } }),
      refusal({}, 'yonder'),
    ]).toEqual(['no-jump-drive', 'no-jump-drive', 'unknown-distance']);
  });
});
