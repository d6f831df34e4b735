import { nodeCrypto } from '../platform/runtime/node-crypto';
import { throwPool } from '../rules/dice/pool';
import { canonical } from './canonical';
import { diceStream } from './dice-stream';
import { check, rejected } from './testing/check';
import { type DraftEntry, type DraftRoll, Scribe, session, type Throwing } from './testing/scribe';

const OTHER_SEED = 'ab'.repeat(32);

function addUp(roll: DraftRoll): void {
  roll.total = roll.dice.reduce((sum, die) => sum + die.value, roll.bonus);
}

function rollFromOtherSeed({ body, roll }: DraftEntry): void {
  body.serverSeed = OTHER_SEED;
  Object.assign(roll, throwPool(roll.pool, roll.bonus, diceStream(nodeCrypto, OTHER_SEED, '')));
}

function turnOver(roll: DraftRoll, at: number): void {
  const die = roll.dice[at]!;
  die.face = die.value = die.face === 2 ? 3 : 2;
  addUp(roll);
}

const BUY_A_DIE = { amends: 1, pool: { bought: 1 } };

/** Each follows an honest roll in entry 1, and is hashed and signed as if it were honest too. */
const CHEATS: [string, string, RegExp, Throwing][] = [
  [
    'a seed that does not match its commitment',
    'seeds',
    /not the one that was committed/,
    { cheat: rollFromOtherSeed },
  ],
  [
    'a seed never committed to',
    'seeds',
    /not the one waiting|No earlier entry/,
    {
      cheat: (draft) => {
        rollFromOtherSeed(draft);
        draft.leaf.commitment = nodeCrypto.sha256Hex(OTHER_SEED);
      },
    },
  ],
  [
    'committed dice outside any stream',
    'seeds',
    /never committed to/,
    {
      cheat: ({ leaf }) => Object.assign(leaf, { stream: null, commitment: null, nextCommitment: null }),
    },
  ],
  [
    'no next commitment',
    'seeds',
    /do not go together/,
    { cheat: ({ leaf }) => (leaf.nextCommitment = null) },
  ],
  [
    'a seed kept secret',
    'seeds',
    /does not show the server seed/,
    { cheat: ({ body }) => (body.serverSeed = null) },
  ],
  ["another member's seed", 'seeds', /another member/, { cheat: ({ body }) => (body.actor = 'oren') }],
  ['a seed burned without a roll', 'seeds', /without rolling/, { cheat: ({ body }) => (body.rolls = []) }],
  [
    'committed dice passed off as real ones',
    'seeds',
    /without rolling/,
    { cheat: ({ roll }) => (roll.source = 'entered') },
  ],
  [
    'committed and chosen seeds in one entry',
    'seeds',
    /mixes/,
    {
      cheat: ({ body, roll }) =>
        Object.assign(body, { seed: 'x', rolls: [roll, { ...roll, source: 'seed' }] }),
    },
  ],
  ['a chosen seed left out', 'seeds', /which seed/, { seed: 'x', cheat: ({ body }) => (body.seed = null) }],
  [
    'faces that do not follow from the seed',
    'dice',
    /on die 2, but the seeds give/,
    { wild: 3, cheat: ({ roll }) => turnOver(roll, 1) },
  ],
  [
    'faces that do not follow from a chosen seed',
    'dice',
    /the seeds give/,
    { seed: 'x', cheat: ({ roll }) => turnOver(roll, 0) },
  ],
  [
    'another client seed than the dice came from',
    'dice',
    /the seeds give/,
    { wild: 3, cheat: ({ body }) => (body.clientSeed = 'mine') },
  ],
  [
    'the wrong die removed',
    'dice',
    /counts die \d as/,
    {
      wild: 1,
      cheat: ({ roll }) => {
        const plain = roll.dice.slice(1).sort((one, other) => one.face - other.face);
        plain.forEach((die, at) => (die.value = at === 0 ? 0 : die.face));
        addUp(roll);
      },
    },
  ],
  [
    'an explosion stopped early',
    'dice',
    /plain die as die 2, where a wild die/,
    {
      wild: 6,
      cheat: ({ roll }) => {
        roll.dice = roll.dice.slice(0, 4).map((die, at) => ({ ...die, role: at === 0 ? 'wild' : 'plain' }));
        addUp(roll);
      },
    },
  ],
  [
    'an explosion of real dice stopped early',
    'dice',
    /do not fit/,
    { faces: [6, 2, 3, 4, 5], cheat: ({ roll }) => roll.dice.splice(1, 1) },
  ],
  ['a die too many', 'dice', /has 5 dice/, { wild: 3, cheat: ({ roll }) => roll.dice.push(roll.dice[1]!) }],
  [
    'a die of another size',
    'dice',
    /a d8 in a pool of d6s/,
    { cheat: ({ roll }) => (roll.dice[0]!.sides = 8) },
  ],
  ['a wrong total', 'dice', /totals 99/, { cheat: ({ roll }) => (roll.total = 99) }],
  [
    'an invented complication',
    'dice',
    /claims a complication/,
    { cheat: ({ roll }) => (roll.complication = true) },
  ],
  [
    'changed carried dice',
    'dice',
    /the roll that it amends had/,
    { ...BUY_A_DIE, cheat: ({ roll }) => turnOver(roll, 2) },
  ],
  [
    'a chosen die passed off as carried',
    'dice',
    /die 5 is carried/,
    { ...BUY_A_DIE, cheat: ({ roll }) => (roll.dice[4]!.carried = true) },
  ],
  [
    'carried dice in a roll that amends nothing',
    'dice',
    /die 1 is carried/,
    { cheat: ({ roll }) => (roll.dice[0]!.carried = true) },
  ],
  [
    'an amendment of a roll that does not exist',
    'dice',
    /does not come before/,
    { ...BUY_A_DIE, cheat: ({ roll }) => (roll.amends = { index: 1, roll: 1 }) },
  ],
  [
    'an amendment hidden from those who saw the roll',
    'dice',
    /is blind, unlike/,
    { ...BUY_A_DIE, visibility: 'blind' },
  ],
  ['a public roll marked hidden', 'bodies', /is public, but/, { cheat: ({ leaf }) => (leaf.hidden = true) }],
  ['a reveal ahead of time', 'bodies', /does not come before/, { cheat: ({ body }) => (body.reveals = [7]) }],
  ['an entry of another log', 'tree', /another log/, { cheat: ({ leaf }) => (leaf.log = 'wild-die/other') }],
  [
    'a pool too large to roll',
    'format',
    /not well formed/,
    { cheat: ({ roll }) => (roll.pool = { ...roll.pool, dice: 1e12 }) },
  ],
  [
    'a die that would explode for ever',
    'format',
    /not well formed/,
    { cheat: ({ roll }) => (roll.pool = { ...roll.pool, sides: 1 }) },
  ],
];

describe('a server that cheats and signs consistently', () => {
  it.each(CHEATS)('is caught at %s, in an export and in a receipt', async (_, name, reason, throwing) => {
    const scribe = new Scribe();
    scribe.roll({ wild: 3 });
    const index = scribe.roll(throwing);

    expect(await check(scribe.export())).toMatchObject(rejected(name, index, reason));
    expect(await check(scribe.receipt(index))).toMatchObject(rejected(name, index, reason));
  });

  it('is caught withholding a public body', async () => {
    const scribe = session();
    const caught = rejected('bodies', 3, /withheld, although it is public/);

    expect(await check(scribe.export(3))).toMatchObject(caught);
    expect(await check({ ...scribe.receipt(3), body: null } as never)).toMatchObject(caught);
  });

  it('is caught withholding a body that was revealed', async () => {
    const scribe = session();
    scribe.reveal(4);

    expect((await check(scribe.export())).valid).toBe(true);
    expect(await check(scribe.export(4))).toMatchObject(rejected('bodies', 4, /entry 10 reveals it/));
  });

  it('is caught changing seeds behind a hidden entry', async () => {
    const scribe = new Scribe();
    const index = scribe.roll({ visibility: 'blind', cheat: ({ leaf }) => (leaf.commitment = OTHER_SEED) });

    expect(await check(scribe.export(index))).toMatchObject(rejected('seeds', index, /not the one waiting/));
  });

  it('is caught dropping a seed by opening its stream again', async () => {
    const scribe = new Scribe();
    const index = scribe.join('kira');

    expect(await check(scribe.export())).toMatchObject(rejected('seeds', index, /second time/));
  });

  it('is caught retiring a seed with a roll in it', async () => {
    const scribe = new Scribe();
    const index = scribe.retire('kira', { rolls: [session().rollOf(7)] });

    expect(await check(scribe.export())).toMatchObject(rejected('seeds', index, /roll nothing/));
  });

  it('is caught amending one roll twice', async () => {
    const scribe = session();
    const index = scribe.roll({ amends: 2, pool: { bought: 1 } });

    expect(await check(scribe.export())).toMatchObject(rejected('dice', index, /already amended/));
  });

  it('is caught writing a body that two parsers could read differently', async () => {
    const scribe = new Scribe();
    const index = scribe.write({}, { kind: 'note' }, (body) =>
      canonical(body).replace('{', '{"kind":"other",'),
    );

    expect(await check(scribe.export())).toMatchObject(rejected('format', index, /not canonical/));
  });

  it('cannot write to the terminal through a reason', async () => {
    const scribe = new Scribe();
    scribe.roll({ cheat: ({ leaf }) => (leaf.log = '\x1b[2J\nValid.\u202e') });

    expect((await check(scribe.export())).failure?.reason).not.toMatch(/\p{C}/u);
  });
});
