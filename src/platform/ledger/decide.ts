import { diceStream } from '../../proof/dice-stream';
import { execute, type Execution } from '../../rules/commands/execute';
import type { Scene } from '../../rules/commands/scene';
import { isRefusal } from '../../rules/kernel/refusal';
import { badField, Problem } from '../problems/problem';
import { nodeCrypto } from '../runtime/node-crypto';
import type { WaitingSeed } from './cached-campaign';
import type { RollingOptions, WriteRequest } from './write-request';

/**
 * Runs a command with the dice of its sender's waiting seed, or of the seed that they chose.
 * @param onDraw is called when a die is drawn from the waiting seed, which must then be used up even after a failure
 */
export function decide(
  scene: Scene,
  { rule, command, rolling = {} }: WriteRequest,
  waiting: WaitingSeed | undefined,
  onDraw: () => void,
): Execution | Problem {
  const { seed, clientSeed = '', entered, label } = rolling;
  const faces = diceStream(nodeCrypto, seed ?? waiting?.seed ?? '', clientSeed);
  const draw: typeof faces = (sides, role) => {
    if (seed === undefined && !waiting) throw new Error(`${scene.actor.id} has no stream to roll from.`);
    if (seed === undefined) onDraw();
    return faces(sides, role);
  };
  const source = seed === undefined ? 'committed' : 'seed';
  const played =
    checkCommitment(scene, rolling, waiting) ??
    execute(rule, scene, command, { draw, source, entered, label });
  return isRefusal(played) ? Problem.from(played) : played;
}

function checkCommitment(
  scene: Scene,
  { seed, commitment }: RollingOptions,
  waiting: WaitingSeed | undefined,
): Problem | undefined {
  if (commitment === undefined) return undefined;
  if (scene.actor.role === 'anonymous') {
    return badField(
      'commitment-needs-key',
      '/commitment',
      'Everyone without a key shares one stream, so "commitment" needs a member’s key.',
    );
  }
  if (seed !== undefined) {
    return badField(
      'commitment-with-seed',
      '/commitment',
      'With "seed" the waiting seed is not used. Leave out "seed" or "commitment".',
    );
  }
  if (commitment.toLowerCase() === waiting?.commitment) return undefined;
  return new Problem(
    409,
    'stale-commitment',
    'That is not the commitment to your waiting seed. Use "proof.nextCommitment" of your last roll, or GET /v1/log/commitment.',
  );
}
