import { SERVICE_LIMITS } from '../../src/platform/runtime/limits';
import { socketOf } from '../audit/support';
import { Api, newTable } from '../support/api';
import { type Service, startService } from '../support/service';
import { until } from '../support/wait';
import { skirmish } from './skirmish';

const ambush = [{ character: 'Ada' }, { character: 'Brute', count: 2 }];

async function ready() {
  const table = await newTable();
  await skirmish(table, {}, { template: 'thug' });
  return table;
}

describe('POST /v1/simulations', () => {
  it('reports wins, rounds and wounds, and changes nothing', async () => {
    const { gm } = await ready();
    const state = () =>
      Promise.all(['/v1/log/checkpoint', '/v1/characters', '/v1/encounters/current'].map(gm.get));
    const before = await state();

    const { status, body } = await gm.send('post', '/v1/simulations', { combatants: ambush, fights: 200 });

    const [party, enemies] = body.sides;
    expect([status, body.fights, body.timedOut]).toEqual([200, 200, false]);
    expect(party.wins + enemies.wins + body.draws + body.unfinished).toBe(200);
    expect(party.interval.low).toBeLessThan(party.probability);
    expect(party.interval.high).toBeGreaterThan(party.probability);
    expect(body.combatants).toMatchObject([
      { name: 'Ada', side: 'party', tactics: 'cautious', out: enemies.probability },
      { name: 'Brute 1', side: 'enemies' },
      { name: 'Brute 2', side: 'enemies' },
    ]);
    expect(await state()).toEqual(before);
  });

  it('takes a single copy, and modifiers to initiative, as a new encounter does', async () => {
    const { gm } = await ready();
    const winsWith = async (value: string) => {
      const combatants = [
        { character: 'Brute', side: 'left', initiativeModifiers: [{ value }] },
        { character: 'Brute', side: 'right', copy: true },
      ];
      return (await gm.post('/v1/simulations', { combatants, fights: 300, seed: 'twins' })).sides[0].wins;
    };

    expect(await winsWith('+50')).toBeGreaterThan(await winsWith('-50'));
  });

  it('is repeatable from its seed, over both APIs', async () => {
    const { gm } = await ready();
    const input = {
      combatants: ambush,
      fights: 200,
      surprised: true,
      plans: [{ for: 'Ada', tactics: 'heroic' }],
    };

    const first = await gm.post('/v1/simulations', input);
    const again = { ...input, seed: first.seed };
    const { simulate } = await gm.query(
      'query ($input: SimulationInput!) { simulate(input: $input) { text rounds { mean } } }',
      { input: again },
    );

    expect(await gm.post('/v1/simulations', again)).toEqual(first);
    expect(first).toMatchObject(simulate);
    expect((await gm.post('/v1/simulations', input)).combatants).not.toEqual(first.combatants);
  });

  it('has fighters close, cast and flee, over both APIs', async () => {
    const { gm } = await ready();
    await gm.post('/v1/characters', { name: 'Mira', template: 'occultist' });
    const input = {
      combatants: [{ character: 'Mira' }, { character: 'Brute', count: 2 }],
      distance: 30,
      plans: [{ for: 'enemies', flees: 'hurt-or-losing' }],
      fights: 200,
      seed: 'rout',
    };

    const answer = await gm.post('/v1/simulations', input);
    const { simulate } = await gm.query(
      'query ($input: SimulationInput!) { simulate(input: $input) { sides { fled } combatants { distance flees usesPowers fled } } }',
      { input: { ...input, range: null } },
    );
    const mundane = await gm.post('/v1/simulations', { ...input, usesPowers: false });

    const [mira, brute] = answer.combatants;
    expect(mira).toMatchObject({ distance: 30, flees: 'never', usesPowers: true, fled: 0 });
    expect(brute).toMatchObject({ distance: 30, flees: 'hurt-or-losing' });
    expect(brute.fled).toBeGreaterThan(0);
    expect(answer.sides[1].fled).toBeGreaterThanOrEqual(brute.fled);
    expect(answer.text).toMatch(/ Fled: Brute \d /);
    expect(answer).toMatchObject(simulate);
    expect(answer.sides[0].interval.low).toBeGreaterThan(mundane.sides[0].interval.high);
  });

  it('plays a single attack as its exact odds say', async () => {
    const { gm } = await ready();
    await gm.post('/v1/encounters/current/adjust', { order: ['Brute', 'Ada'], reason: 'quicker' });
    await gm.post('/v1/encounters/current/end-turn');
    await gm.post('/v1/encounters/current/end-turn');
    await gm.post('/v1/encounters/current/end-turn');
    const exact = await gm.get('/v1/encounters/current/odds?attacker=Ada&target=Brute');

    const request = { encounter: 'current', maxRounds: 1, tactics: 'plain', fights: 5000, seed: 'one shot' };
    const { combatants } = await gm.post('/v1/simulations', request);

    const near = ({ wound, probability }: { wound: string; probability: number }) => ({
      wound,
      probability: expect.closeTo(probability, 1.4),
    });
    expect(combatants[1].outcomes).toEqual(exact.outcomes.map(near));
  });

  it('answers at its time limit with the fights so far, which are the first of the whole run', async () => {
    const { gm } = await ready();
    const request = { encounter: 'current', seed: 'hurry' };

    const cut = await gm.post('/v1/simulations', { ...request, fights: 20_000, timeLimit: 0 });

    expect(cut).toMatchObject({ fights: 1, requested: 20_000, timedOut: true });
    expect(cut.text).toMatch(/^1 fight of 20000, stopped at the time limit\./);
    expect(cut.combatants).toEqual((await gm.post('/v1/simulations', { ...request, fights: 1 })).combatants);
  });

  it.each([
    [{}, '/combatants'],
    [{ encounter: 'current', fights: 20_001 }, '/fights'],
    [{ encounter: 'current', maxRounds: 101 }, '/maxRounds'],
    [{ encounter: 'current', tactics: 'clever' }, '/tactics'],
    [{ encounter: 'current', flees: 'always' }, '/flees'],
    [{ encounter: 'current', distance: -1 }, '/distance'],
    [{ encounter: 'current', distance: 10, range: 'long' }, '/distance'],
    [{ encounter: 'current', plans: [{ for: '__proto__' }] }, '/plans/0/for'],
    [{ combatants: [{ character: 'Ada' }, { character: 'Brute', count: 200 }] }, '/combatants/1'],
  ])('refuses %j', async (body, pointer) => {
    const problem = await (await ready()).gm.refused('post', '/v1/simulations', body);

    expect(problem).toMatchObject({ status: 422, errors: [{ pointer }] });
  });
});

describe('simulations that would run for long', () => {
  let service: Service;
  let stopped: Promise<number | null> | undefined;
  const stop = () => (stopped ??= service.stop());
  beforeAll(async () => {
    service = await startService();
  });
  afterAll(stop);

  const endless = {
    combatants: ['north', 'south'].map((side) => ({ character: 'Statue', count: 4, side })),
    fights: 20_000,
    timeLimit: SERVICE_LIMITS.simulationSeconds,
  };

  const query = 'query ($input: SimulationInput!) { simulate(input: $input) { fights } }';

  async function gallery() {
    const { gm } = await newTable({}, new Api(undefined, service.url));
    const gear = [{ name: 'Stone', armor: '30D' }];
    await gm.post('/v1/characters', { name: 'Statue', template: 'thug', freeform: true, gear });
    return gm;
  }

  const begin = (gm: Api, signal: AbortSignal, path = '/v1/simulations', body: object = endless) =>
    fetch(service.url + path, {
      method: 'POST',
      headers: { authorization: `Bearer ${gm.key}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal,
    }).catch(() => undefined);

  async function metric(name: string) {
    const text = await (await fetch(`${service.url}/metrics`)).text();
    return Number(
      text
        .split('\n')
        .find((line) => line.startsWith(`wild_die_${name} `))
        ?.split(' ')[1] ?? 0,
    );
  }

  const untilRunning = (count: number) => until(async () => (await metric('simulations_running')) === count);

  it('are bounded for a campaign and in all, hold up no roll, and stop when their callers go away', async () => {
    const callers = new AbortController();
    const gms = [];
    while (gms.length * SERVICE_LIMITS.simulationsPerCampaign < SERVICE_LIMITS.simulations)
      gms.push(await gallery());
    for (const gm of gms) {
      void begin(gm, callers.signal);
      void begin(gm, callers.signal, '/graphql', { query, variables: { input: endless } });
    }
    await untilRunning(SERVICE_LIMITS.simulations);
    const latecomer = await gallery();

    const third = await gms[0]!.send('post', '/v1/simulations', endless);
    const ninth = await latecomer.send('post', '/v1/simulations', endless);
    await latecomer.post('/v1/rolls', { dice: '3D' });

    expect([third.status, third.body.code, third.headers['retry-after']]).toEqual([
      429,
      'too-many-simulations',
      '1',
    ]);
    expect([ninth.status, ninth.body.code, ninth.headers['retry-after']]).toEqual([
      503,
      'simulator-busy',
      '1',
    ]);
    expect(await metric('simulations_running')).toBe(SERVICE_LIMITS.simulations);

    callers.abort();
    await untilRunning(0);

    expect(await metric('simulations_total{end="abandoned"}')).toBe(SERVICE_LIMITS.simulations);
  });

  it('stop when they are cancelled on a socket, or the socket closes', async () => {
    const abandoned = () => metric('simulations_total{end="abandoned"}');
    const before = await abandoned();
    const socket = socketOf(await gallery());
    const sink = { next: jest.fn(), error: jest.fn(), complete: jest.fn() };
    const ask = () => socket.subscribe({ query, variables: { input: endless } }, sink);
    const cancel = ask();
    ask();
    await untilRunning(2);

    cancel();
    await untilRunning(1);
    expect(await abandoned()).toBe(before + 1);

    await socket.dispose();
    await untilRunning(0);
    expect(await abandoned()).toBe(before + 2);
    expect(sink.next).not.toHaveBeenCalled();
  });

  it('let a short one through meanwhile, and do not keep the service from stopping', async () => {
    const gm = await gallery();
    const long = begin(gm, new AbortController().signal);
    await untilRunning(1);

    expect((await gm.post('/v1/simulations', { ...endless, fights: 2 })).unfinished).toBe(2);
    expect(await metric('simulations_running')).toBe(1);
    expect(await stop()).toBe(0);
    expect((await long)?.status).toBe(503);
  });
});
