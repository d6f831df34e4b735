import { diceStream } from '../../proof/dice-stream';
import { checkRealDice, checkSeed } from '../../rules/campaigns/permission';
import { Cup } from '../../rules/dice/cup';
import { conflict, forbidden, invalid, isRefusal, type Refusal } from '../../rules/refusal';
import type { Scene } from '../../rules/scene';
import { nodeCrypto } from '../node-crypto';
import type { Stream } from './book';
import type { Order, Rolling } from './order';
import type { Played } from './record';

/**
 * Checks a command, and only then lets it have dice.
 * @param onDraw told when the waiting seed is first looked at, after which it must be used up come what may
 */
export function decide(
  scene: Scene,
  order: Order,
  stream: Stream | undefined,
  onDraw: () => void,
): Played | Refusal {
  const { rule, command, rolling = {} } = order;
  const plan = checkSender(scene, rolling, stream) ?? rule.check(scene, command);
  if (isRefusal(plan)) return plan;

  const { seed, clientSeed = '', entered, label } = rolling;
  const faces = diceStream(nodeCrypto, seed ?? stream?.seed ?? '', clientSeed);
  const draw: typeof faces = (sides, role) => {
    if (seed === undefined && !stream) throw new Error(`${scene.actor.id} has no stream to roll from.`);
    if (seed === undefined) onDraw();
    return faces(sides, role);
  };
  const cup = new Cup(draw, seed === undefined ? 'committed' : 'seed', { entered, label });
  const events = rule.play(scene, plan, cup);
  return {
    events,
    rolls: cup.rolls,
    notes: cup.notes(),
    visibility: rule.visibility?.(scene, plan, events) ?? 'public',
  };
}

function checkSender(
  scene: Scene,
  { seed, entered, commitment }: Rolling,
  stream: Stream | undefined,
): Refusal | undefined {
  if (scene.actor.role === 'spectator') return forbidden('spectator', 'A spectator may only watch.');
  const refusal =
    (seed === undefined ? undefined : checkSeed(scene)) ??
    (entered?.length ? checkRealDice(scene) : undefined);
  if (refusal || commitment === undefined) return refusal;

  if (scene.actor.role === 'anonymous') {
    return invalid(
      'commitment-needs-key',
      '/commitment',
      'Everyone without a key shares one stream, so "commitment" needs a member’s key.',
    );
  }
  if (seed !== undefined) {
    return invalid(
      'commitment-with-seed',
      '/commitment',
      'With "seed" the waiting seed is not used. Leave out "seed" or "commitment".',
    );
  }
  if (commitment.toLowerCase() === stream?.commitment) return undefined;
  return conflict(
    'stale-commitment',
    'That is not the commitment to your waiting seed. Use "proof.nextCommitment" of your last roll, or GET /v1/log/commitment.',
  );
}
