import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { accepted } from '../src/platform/problems/problem';
import { nodeCrypto } from '../src/platform/runtime/node-crypto';
import { randomHex } from '../src/platform/runtime/random';
import { diceStream } from '../src/proof/dice-stream';
import { DiceRoller } from '../src/rules/dice/dice-roller';
import { describeRequest } from '../src/rules/dice/request';
import { DEFAULT_RULESET, resolveRuleset } from '../src/rules/rulesets';
import type { Figure } from './figure';
import { atLeast } from './measure';

const ROUNDS = 31;
const ROUND_MS = 100;

/** Each of our rolls parses the notation, and derives its dice from a fresh seed. */
export function benchInProcess(): Figure[] {
  const game = accepted(resolveRuleset(DEFAULT_RULESET, {}));
  const ours = (): number => {
    const spec = accepted(describeRequest(game, { dice: '4D+2' }, 'roll'));
    return new DiceRoller(diceStream(nodeCrypto, randomHex(32), ''), 'committed').roll(spec).total;
  };
  const theirs = (): number => new DiceRoll('3d6+1d6!+2').total;

  const rounds = Array.from({ length: ROUNDS }, () => [perSecond(ours), perSecond(theirs)] as const);
  // A shared machine changes speed from one second to the next, so only the two halves of a round are compared.
  const [ourRate = NaN, theirRate = NaN] = rounds.sort(([a, b], [c, d]) => a / b - c / d)[ROUNDS >> 1] ?? [];
  return [atLeast('Parsing and rolling `4D+2` in process', ourRate, theirRate, 4, 'a second')];
}

function perSecond(roll: () => number): number {
  const started = performance.now();
  let [rolls, sum] = [0, 0];
  for (; rolls % 100 !== 0 || performance.now() - started < ROUND_MS; rolls++) sum += roll();
  if (sum <= rolls) throw new Error('These are no rolls of four dice.');
  return (1000 * rolls) / (performance.now() - started);
}
