import { queryString } from '../../src/client/query-string';
import { BUILT_IN_RULESETS } from '../../src/rules/rulesets';
import { operationNamed } from '../contract/requests';
import { filledIn } from '../contract/tour';
import { Api, newTable } from '../support/api';

const api = () => new Api();
const pointers = (problem: { errors: { pointer: string }[] }) => problem.errors.map(({ pointer }) => pointer);

describe('GET /v1/odds', () => {
  it('answers with the chance, its fraction and a table that adds up to 1 with its tail', async () => {
    const odds = await api().get('/v1/odds?dice=1D&difficulty=6');
    const listed = odds.distribution.reduce(
      (sum: number, row: { probability: number }) => sum + row.probability,
      0,
    );

    expect(odds).toMatchObject({
      ruleset: 'classic',
      probability: 1 / 6,
      fraction: '1/6',
      complication: 1 / 36,
    });
    expect(odds.tail).toBeGreaterThan(0);
    expect(listed + odds.tail).toBeCloseTo(1, 14);
  });

  it.each(['4D%2B2', '4D+2', '4d6+2', '4%20D%20%2B%202'])('reads %s as 4D+2', async (dice) => {
    expect((await api().get(`/v1/odds?dice=${dice}&difficulty=moderate`)).text).toBe(
      '4D+2: 61.5% against Moderate (15), mean 15.7, complication 2.8%.',
    );
  });

  it('describes the roll that the same fields throw', async () => {
    const fields = { dice: '5D+1', actions: 2, characterPoints: 1, wildDie: 'cancel' };
    const modifiers = [{ value: '+1D', reason: 'aim' }, { value: '-2' }];
    const query = `dice=5D+1&actions=2&characterPoints=1&wildDie=cancel&modifiers=${JSON.stringify(modifiers)}`;

    const { roll } = await api().get(`/v1/odds?${query}`);

    expect(await api().post('/v1/rolls', { ...fields, modifiers })).toMatchObject(roll);
  });

  it('uses the house rules of the key’s campaign, and writes nothing', async () => {
    const houseRules = { dice: { sides: 8, wildDie: 'none' }, ties: { check: 'fails' } };
    const { spectator, gm } = await newTable({ houseRules });

    expect((await spectator.get('/v1/odds?dice=1D&difficulty=5')).fraction).toBe('3/8');
    expect((await spectator.get('/v1/odds?dice=1D&difficulty=5&ruleset=space')).fraction).toBe('1/3');
    expect((await gm.post('/v1/rolls', { dice: '1D' })).proof.index).toBe(4);
  });

  it('keeps the largest questions to a table of 2,000 rows', async () => {
    const odds = await api().get('/v1/odds?dice=200d256&difficulty=100000');

    expect(odds).toMatchObject({ probability: 0, fraction: null, mean: expect.closeTo(25_700, 9) });
    expect(odds.distribution.length).toBeLessThanOrEqual(2000);
  });

  it.each([
    ['', 'invalid-request', ['/dice']],
    ['dice=201D', 'too-many-dice', ['/dice']],
    ['dice=4D2&difficulty=hard', 'invalid-notation', ['/dice', '/difficulty']],
    ['dice=2D&actions=3', 'no-dice', ['/dice']],
    ['dice=2D&ruleset=constructor', 'unknown-ruleset', ['/ruleset']],
    ['dice=2D&faces=1', 'invalid-request', ['/faces']],
    ['dice=2D&modifiers=%7B', 'invalid-request', ['/modifiers/0']],
  ])('refuses ?%s', async (query, code, fields) => {
    const problem = await api().refused('get', `/v1/odds?${query}`);

    expect([problem.status, problem.code, pointers(problem)]).toEqual([422, code, fields]);
  });
});

it('lets one party to a contest spend a point', async () => {
  const even = await api().get('/v1/odds/contest?first=3D&second=3D');
  const bought = await api().get('/v1/odds/contest?first=3D&second=3D&firstOptions={"characterPoints":1}');

  expect(even.secondWins - even.probability).toBeCloseTo(even.equalTotals, 14);
  expect(bought).toMatchObject({ first: { pool: { bought: 1 } }, meanMargin: expect.closeTo(4.2, 12) });
});

it('gives the wound after a blow, or the hit points it takes', async () => {
  const wounded = await api().get('/v1/odds/damage?damage=d4&wound=Wounded');
  const { hitPointsLost, text } = await api().get(
    '/v1/odds/damage?ruleset=d4&damage=d8&resistance=1&hitPoints=6',
  );

  expect(wounded.outcomes).toEqual([{ wound: 'severely-wounded', probability: 1 }]);
  expect(hitPointsLost.mean).toBe(3.5);
  expect(text).toBe('Damage d8 against resistance 1: 3.5 lost on average; healthy 75.0%, dying 25.0%.');
});

it('gives the same answers over GraphQL', async () => {
  const data = await api().query(`{
    odds(dice: "4D+2", difficulty: "Moderate", modifiers: [{ value: "+1D" }]) { fraction mean text }
    contestOdds(first: "4D", second: "3D", secondOptions: { fatePoint: true }) { probability }
    damageOdds(damage: "6D", resistance: "3D", ruleset: "quick") { outcomes { wound probability } }
  }`);

  expect(await api().get('/v1/odds?dice=4D+2&difficulty=15&modifiers={"value":"+1D"}')).toMatchObject(
    data.odds,
  );
  expect(await api().get('/v1/odds/contest?first=4D&second=6D')).toMatchObject(data.contestOdds);
  expect(await api().get('/v1/odds/damage?damage=6D&resistance=3D&ruleset=quick')).toMatchObject(
    data.damageOdds,
  );
});

describe('GET /v1/odds/chart.svg', () => {
  const chart = (query: string) => api().send('get', `/v1/odds/chart.svg?${query}`);

  it.each(BUILT_IN_RULESETS.map(({ id }) => id))('draws Swagger UI’s example in %s', async (ruleset) => {
    const { query } = await filledIn(await operationNamed('oddsChart'), api(), ruleset);

    expect((await chart(queryString({ ...query, ruleset }))).status).toBe(200);
  });

  it('draws each pool with its chance against the difficulty', async () => {
    const { headers, body } = await chart('dice=3D&dice=4D+2+dodge&difficulty=Moderate');

    expect(headers['content-type']).toBe('image/svg+xml; charset=utf-8');
    expect(headers['content-security-policy']).toBe("default-src 'none';style-src 'unsafe-inline'");
    // Other sites embed it, as an image or in a frame.
    expect(headers['cross-origin-resource-policy']).toBe('cross-origin');
    expect(headers['x-frame-options']).toBeUndefined();
    for (const words of ['Moderate 15', '3D', '17.1%', '4D+2 dodge', '61.5%'])
      expect(String(body)).toContain(`>${words}<`);
  });

  it('keeps a label as text', async () => {
    const { body } = await chart(`dice=${encodeURIComponent('3D # <script>x</script>')}`);

    expect(String(body)).toContain('&#60;script&#62;');
    expect(String(body)).not.toContain('<script');
  });

  it.each([
    ['dice=3D&dice=4D2', '/dice/1'],
    ['dice=1D&'.repeat(7), '/dice'],
    ['dice=3D&theme=pink', '/theme'],
  ])('refuses ?%s as a problem, not a picture', async (query, pointer) => {
    const { status, body } = await chart(query);

    expect([status, pointers(body)]).toEqual([422, [pointer]]);
  });
});
