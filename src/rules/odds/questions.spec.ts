import { contestRule } from '../commands/character/contest';
import { damageRule } from '../commands/roll/damage';
import { accepted, game, refused, table } from '../commands/roll/testing/table';
import { describeRequest } from '../dice/request';
import { BUILT_IN_RULESETS } from '../rulesets';
import { chartFor } from './chart-question';
import { checkOdds } from './check';
import { contestOdds } from './contest';
import { damageOdds } from './damage';

const PAIRS = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((one) => [1, 2, 3, 4].map((other) => [one, other]));

describe('the odds of a check', () => {
  it.each(BUILT_IN_RULESETS)('in $id are those of the roll that the same fields would throw', (rules) => {
    const fields = { dice: rules.ratings.style === 'die-size' ? 'd8' : '4D', actions: 2 };

    expect(accepted(checkOdds(rules, fields)).roll).toEqual(describeRequest(rules, fields, 'check'));
  });

  it('follow the tie rule, house rules included', () => {
    const fraction = (rules: ReturnType<typeof game>) =>
      accepted(checkOdds(rules, { dice: 'd8', difficulty: 5 })).fraction;

    expect(fraction(game('classic'))).toBe('1/2');
    expect(fraction(game('quick'))).toBe('3/8');
    expect(fraction(game('classic', { ties: { check: 'fails' } }))).toBe('3/8');
  });

  it('are told in a line, and given for every rung of the ladder', () => {
    const { text, ladder } = accepted(checkOdds(game('classic'), { dice: '4D+2', difficulty: 'moderate' }));

    expect(text).toBe('4D+2: 61.5% against Moderate (15), mean 15.7, complication 2.8%.');
    expect(ladder[2]).toEqual({ name: 'Moderate', difficulty: 15, probability: expect.closeTo(0.615, 3) });
  });

  it('stop at 200 dice, doubled and bought ones included', () => {
    const ask = (dice: string, more = {}) => checkOdds(game('classic'), { dice, ...more });

    expect(accepted(ask('200D')).mean).toBeGreaterThan(699);
    for (const answer of [ask('201D'), ask('101D', { fatePoint: true }), ask('200D', { characterPoints: 1 })])
      expect(refused(answer)).toMatchObject({ code: 'too-many-dice', pointers: ['/dice'] });
  });

  it('name every bad field at once', () => {
    const answer = checkOdds(game('classic'), { dice: '4D2', difficulty: 'Hard' });

    expect(refused(answer).pointers).toEqual(['/dice', '/difficulty']);
  });
});

describe('the odds of a contest', () => {
  it.each(['classic', 'space', 'd4'])('in %s count every pair of faces as the contest would', (name) => {
    const command = { first: { dice: 'd8' }, second: { dice: 'd4' } };
    const played = PAIRS.map((faces) => table(name).play(contestRule, command, faces).event);
    const share = (winner: string) =>
      expect.closeTo(
        played.filter((event) => event && 'winner' in event && event.winner === winner).length / 32,
        14,
      );

    expect(accepted(contestOdds(game(name), { first: 'd8', second: 'd4' }))).toMatchObject({
      winners: { first: share('first'), second: share('second'), tie: share('tie') },
      equalTotals: expect.closeTo(1 / 8, 14),
      meanMargin: 2,
    });
  });

  it('point at the party whose field is bad', () => {
    const question = { first: '4D2', second: '3D', secondOptions: { characterPoints: 3 } };

    expect(refused(contestOdds(game('classic'), question)).pointers).toEqual([
      '/first',
      '/secondOptions/characterPoints',
    ]);
  });
});

describe('the odds of damage', () => {
  it.each([
    ['classic', {}],
    ['classic', { wound: 'stunned', stun: true }],
    ['quick', { wound: 'wounded' }],
    ['dnd6', { wound: 'stunned' }],
    ['d4', { hitPoints: 6 }],
  ])('in %s with %j count every pair of faces as the blow would', (name, target) => {
    const counts: Record<string, number> = {};
    for (const faces of PAIRS) {
      const command = { damage: { dice: 'd8+2' }, resistance: { dice: 'd4' }, ...target };
      const { wound } = table(name).play(damageRule, command, faces).event as { wound: string };
      counts[wound] = (counts[wound] ?? 0) + 1;
    }
    const { outcomes } = accepted(damageOdds(game(name), { damage: 'd8+2', resistance: 'd4', ...target }));

    expect(Object.fromEntries(outcomes.map(({ wound, probability }) => [wound, probability * 32]))).toEqual(
      counts,
    );
  });

  it('give the hit points lost, with a number alone as armor', () => {
    const { outcomes, hitPointsLost } = accepted(damageOdds(game('d4'), { damage: 'd4', resistance: '2' }));

    expect(outcomes).toEqual([]);
    expect(hitPointsLost).toMatchObject({
      mean: 0.75,
      distribution: [
        { total: 0, probability: 0.5 },
        { total: 1, probability: 0.25 },
        { total: 2, probability: 0.25 },
      ],
    });
  });

  it('roll a number where ratings are numbers', () => {
    const odds = accepted(damageOdds(game('single-die'), { damage: '4', resistanceTotal: 3 }));

    expect(odds).toMatchObject({ damage: { bonus: 4 }, resistance: null });
  });

  it.each([
    [{}, '/damage'],
    [{ damage: '3D', damageTotal: 4 }, '/damage'],
    [{ damage: '3D', resistance: '4', resistanceOptions: { fatePoint: true } }, '/resistanceOptions'],
    [{ damage: '3D', hitPoints: 4 }, '/hitPoints'],
    [{ damage: '200d256', resistance: '200d256' }, '/damage'],
  ])('refuse %j at %s', (question, pointer) => {
    expect(refused(damageOdds(game('classic'), question)).pointers).toEqual([pointer]);
  });
});

it('charts pools under the names and the tie rule of the game', () => {
  const chart = chartFor(game('quick'), { dice: ['2D+3 dodge', '4D'], difficulty: 8, characterPoints: 1 });

  expect(chart).toMatchObject({
    pools: [{ name: '3D dodge with 1 character point' }, { name: '4D with 1 character point' }],
    lead: 1,
    difficulty: { value: 8, name: 'Easy' },
  });
});
