import type { Member } from '../../kernel/campaign';
import { linkedTo } from './members';

/** The fields by which a command names a member. */
interface NamesMembers {
  readonly member?: unknown;
  readonly owner?: unknown;
  readonly changes?: NamesMembers;
}

/**
 * Names by their id any member whom a command names by external id. An external id ties a member to a chat account,
 * so it is kept out of the log, and a replay could not look it up.
 */
export function withMemberIds<Command>(members: ReadonlyMap<string, Member>, command: Command): Command {
  const { member, owner, changes } = command as NamesMembers;
  if ((member ?? owner ?? changes) === undefined) return command;
  const idOf = (typed: unknown): unknown =>
    typeof typed !== 'string' || members.has(typed) ? typed : (linkedTo(members, typed)?.id ?? typed);
  return {
    ...command,
    ...(member !== undefined && { member: idOf(member) }),
    ...(owner !== undefined && { owner: idOf(owner) }),
    ...(changes && { changes: withMemberIds(members, changes) }),
  };
}
