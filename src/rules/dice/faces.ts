import { counted } from '../kernel/chat';
import { invalid, type Refusal } from '../kernel/refusal';
import { type Die, type DieRole, type Draw, type Pool, type PoolResult, throwAgain, throwPool } from './pool';

const DIE_NAMES: Record<DieRole, string> = {
  wild: 'the wild die',
  confirmation: 'the confirmation die',
  plain: 'a plain die',
  bought: 'a bought die',
};

export function throwWith(pool: Pool, bonus: number, draw: Draw, carry?: readonly Die[]): PoolResult {
  return carry ? throwAgain(pool, bonus, carry, draw) : throwPool(pool, bonus, draw);
}

/** Why these real dice cannot be a throw of this pool, if they cannot. */
export function misfit(pool: Pool, faces: readonly number[], carry?: readonly Die[]): string | undefined {
  const wrong = faces.find((face) => !Number.isInteger(face) || face < 1 || face > pool.sides);
  if (wrong !== undefined) return `A d${pool.sides} cannot show ${wrong}.`;

  let needed = 0;
  let missing: string | undefined;
  let previous: { face: number; role: DieRole } | undefined;
  const draw: Draw = (sides, role) => {
    const face = faces[needed++];
    if (face !== undefined) {
      previous = { face, role };
      return face;
    }
    const explodes = role === 'wild' || (role === 'bought' && pool.boughtExplode);
    const again = explodes && previous?.role === role && previous.face === sides;
    missing ??= again ? `${DIE_NAMES[role]} thrown again after its ${sides}` : DIE_NAMES[role];
    // A stand-in that neither explodes nor calls for a confirmation, where the die has such a face.
    return sides > 2 ? 2 : 1;
  };
  throwWith(pool, 0, draw, carry);

  if (missing)
    return `Face ${faces.length + 1} is missing: ${missing}. At least ${counted(needed, 'face is', 'faces are')} needed.`;
  if (needed < faces.length) return `This roll takes ${counted(needed, 'face')}, not ${faces.length}.`;
  return undefined;
}

export function checkFaces(
  pool: Pool,
  faces: readonly number[],
  carry?: readonly Die[],
): Refusal | undefined {
  const reason = misfit(pool, faces, carry);
  const order = 'Give the wild die and its further throws first, then the plain dice, then the bought dice.';
  return reason ? invalid('wrong-faces', '/faces', `${reason} ${order}`) : undefined;
}

/** Hands out faces that are known to fit. */
export function drawFrom(faces: readonly number[]): Draw {
  let next = 0;
  return () => {
    const face = faces[next++];
    if (face === undefined) throw new RangeError('Ran out of faces.');
    return face;
  };
}
