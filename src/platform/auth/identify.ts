import { findActedAs } from '../../rules/commands/campaign/members';
import type { Member } from '../../rules/kernel/campaign';
import { gmOnly } from '../../rules/kernel/permission';
import { isRefusal } from '../../rules/kernel/refusal';
import { Problem, unauthorized } from '../problems/problem';
import type { Credentials } from './caller';

export interface Identity {
  readonly actor: Member;
  readonly via?: string;
}

/** A campaign's members and their keys at one moment. It does not know apps' keys. */
export interface Roster {
  identify(credentials: Credentials): Identity | Problem;
}

export const wrongKey = (): Problem =>
  unauthorized(
    'wrong-key',
    'This key is not valid. It may be mistyped or replaced, or its member or campaign may be gone.',
  );

/** Identifies a key's holder, or the member whom they act as. */
export function identify(
  holder: Member | undefined,
  members: ReadonlyMap<string, Member>,
  { actAs }: Credentials,
): Identity | Problem {
  if (!holder) return wrongKey();
  if (actAs === undefined) return { actor: holder };
  const actor = gmOnly(holder, 'send Act-As') ?? findActedAs(members, actAs);
  if (isRefusal(actor)) return Problem.from(actor);
  return actor.id === holder.id ? { actor } : { actor, via: holder.id };
}
