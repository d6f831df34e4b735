import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { diceStream } from '../../proof/dice-stream';
import { type Execution, prepare } from '../../rules/commands/execute';
import type { Scene } from '../../rules/commands/scene';
import type { Draw } from '../../rules/dice/pool';
import { isRefusal } from '../../rules/kernel/refusal';
import { badField, Problem } from '../problems/problem';
import { nodeCrypto } from '../runtime/node-crypto';
import { checkBounds } from './bounds';
import type { WaitingSeed } from './cached-campaign';
import type { SceneLoader } from './scene-loader';
import type { RollingOptions, WriteRequest } from './write-request';

/**
 * Runs a command with the dice of its sender's waiting seed, or of the seed that they chose. Its size is judged on a
 * rehearsal with stand-in dice, so that no refusal depends on the real ones. It returns the function that gives the
 * result, so that others can be served between two long plays.
 * @param onDraw is called when a die is drawn from the waiting seed, which must then be used up even after a failure
 */
export function decide(
  loader: SceneLoader,
  request: WriteRequest,
  onDraw: () => void,
): (() => Execution) | Problem {
  const { rule, command, rolling = {} } = request;
  const { seed, clientSeed = '', entered, label } = rolling;
  const scene = loader.scene();
  const waiting = loader.cached.streams.get(scene.actor.id);
  const stale = checkCommitment(scene, rolling, waiting);
  if (stale) return stale;
  const source = seed === undefined ? 'committed' : 'seed';
  const play = prepare(rule, scene, command, { source, entered, label });
  if (isRefusal(play)) return Problem.from(play);

  const faces = diceStream(nodeCrypto, seed ?? waiting?.seed ?? '', clientSeed);
  const draw: Draw = (sides, role) => {
    if (seed === undefined && !waiting) throw new Error(`${scene.actor.id} has no stream to roll from.`);
    if (seed === undefined) onDraw();
    return faces(sides, role);
  };
  // Rolls that read nothing stored need no rehearsal: the limits on a request already keep their entry in bounds.
  const first = play(loader.readsState ? standInDice() : draw);
  const isFinal = first.rolls.length === 0 || !loader.readsState;
  const tooLarge =
    first.rolls.length === 0 || loader.readsState ? checkBounds(loader, request, first) : undefined;
  return tooLarge ?? (() => (isFinal ? first : play(draw)));
}

/** The faces are the same every time, so sending a refused command again changes nothing. */
function standInDice(): Draw {
  const generator = xoroshiro128plus(0x5eed);
  return (sides) => ((generator.next() >>> 0) % sides) + 1;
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
