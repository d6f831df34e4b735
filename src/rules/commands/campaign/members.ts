import type { Member, Role } from '../../kernel/campaign';
import { inChat } from '../../kernel/chat';
import { LIMITS } from '../../kernel/limits';
import { nameKey } from '../../kernel/names';
import { gmOnly, isGm } from '../../kernel/permission';
import { conflict, isRefusal, notFound, type Refusal } from '../../kernel/refusal';
import type { CommandRecord } from '../command-record';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
import type { MemberChanges } from './events';

const ROLE_NAMES: Record<Role, string> = {
  gm: 'a game master',
  player: 'a player',
  spectator: 'a spectator',
};

/** A member by id, external id or name, in that order. */
export function findMember(members: ReadonlyMap<string, Member>, typed: string): Member | Refusal {
  const found = members.get(typed) ?? linkedTo(members, typed) ?? named(members, typed);
  return found ?? noSuchMember(typed);
}

/** Finds a member as `findMember` does, but `external:<id>` never matches a name, which people choose themselves. */
export function findActedAs(members: ReadonlyMap<string, Member>, typed: string): Member | Refusal {
  const prefix = 'external:';
  if (!typed.startsWith(prefix)) return findMember(members, typed);
  return linkedTo(members, typed.slice(prefix.length)) ?? linkedTo(members, typed) ?? noSuchMember(typed);
}

export const linkedTo = (members: ReadonlyMap<string, Member>, externalId: string): Member | undefined =>
  [...members.values()].find((member) => member.externalId === externalId);

const noSuchMember = (typed: string): Refusal =>
  notFound(
    'no-such-member',
    `This campaign has no member "${typed.slice(0, LIMITS.nameLength).toWellFormed()}".`,
  );

function named(members: ReadonlyMap<string, Member>, name: string): Member | undefined {
  const key = nameKey(name);
  return [...members.values()].find((member) => nameKey(member.name) === key);
}

/** Gives `Sam`, or else the first of `Sam 2`, `Sam 3` and so on that nobody has. */
function freeName(members: ReadonlyMap<string, Member>, wanted: string): string {
  const taken = new Set([...members.values()].map(({ name }) => nameKey(name)));
  const stem = wanted
    .slice(0, LIMITS.nameLength - ` ${LIMITS.members}`.length)
    .toWellFormed()
    .trimEnd();
  let name = wanted;
  for (let number = 2; taken.has(nameKey(name)); number++) name = `${stem} ${number}`;
  return name;
}

export function checkUnique(
  { members }: Scene,
  id: string,
  { name, externalId }: MemberChanges,
): Refusal | undefined {
  const namesake = name === undefined ? undefined : named(members, name);
  if (namesake && namesake.id !== id)
    return conflict('name-taken', `A member is already called "${namesake.name}". Choose another name.`);
  const twin = externalId ? linkedTo(members, externalId) : undefined;
  if (!twin || twin.id === id) return undefined;
  return conflict('external-id-taken', `"${twin.name}" already has that "externalId".`);
}

function checkGmRemains({ members }: Scene, leaving: Member): Refusal | undefined {
  if ([...members.values()].some((member) => isGm(member) && member.id !== leaving.id)) return undefined;
  return conflict(
    'last-gm',
    'A campaign needs a game master. Add another one first, or delete the campaign.',
  );
}

type NewMember = Omit<Member, 'joinedAt'>;

export interface AddMemberCommand extends NewMember {
  /** A name that is taken gets a number, and is not refused. */
  readonly numbered?: true;
}

export const ADD_MEMBER: Rule<AddMemberCommand, NewMember> = {
  kind: 'member-add',
  needs: () => [],
  check(scene, { numbered, ...given }) {
    const command = numbered ? { ...given, name: freeName(scene.members, given.name) } : given;
    const full = scene.members.size >= LIMITS.members;
    return (
      gmOnly(scene.actor, 'add members') ??
      (full
        ? conflict('too-many-members', `A campaign has ${LIMITS.members} members at most. Remove one first.`)
        : undefined) ??
      checkUnique(scene, command.id, command) ??
      command
    );
  },
  play: (scene, { id, ...member }) => [
    { type: 'member-joined', member: id, ...member, joinedAt: scene.index },
  ],
  tell: ({ command, events: [joined] }) =>
    `${inChat(joined?.type === 'member-joined' ? joined.name : command.name)} joins as ${ROLE_NAMES[command.role]}.`,
};

interface MemberCommand {
  /** The member, as the request named them. */
  readonly member: string;
}

function subject({ events: [event] }: CommandRecord): string {
  return event && 'memberName' in event ? inChat(event.memberName) : 'A member';
}

const about = ({ id, name }: Member) => ({ member: id, memberName: name });

export const CHANGE_MEMBER: Rule<
  MemberCommand & { readonly changes: MemberChanges },
  [Member, MemberChanges]
> = {
  kind: 'member-edit',
  needs: () => [],
  check(scene, { member: typed, changes }) {
    const member = gmOnly(scene.actor, 'change members') ?? findMember(scene.members, typed);
    if (isRefusal(member)) return member;
    const stepsDown = changes.role !== undefined && changes.role !== 'gm';
    return (
      checkUnique(scene, member.id, changes) ??
      (stepsDown ? checkGmRemains(scene, member) : undefined) ?? [member, changes]
    );
  },
  play: (_scene, [member, changes]) => [{ type: 'member-changed', ...about(member), changes }],
  tell(logged) {
    const { name, role } = logged.command.changes;
    const now = [name === undefined ? undefined : `called ${inChat(name)}`, role && ROLE_NAMES[role]].filter(
      Boolean,
    );
    return `${subject(logged)} is ${now.length > 0 ? `now ${now.join(' and ')}` : 'updated'}.`;
  },
};

export const REMOVE_MEMBER: Rule<MemberCommand, Member> = {
  kind: 'member-remove',
  needs: () => [],
  check(scene, command) {
    const member = gmOnly(scene.actor, 'remove members') ?? findMember(scene.members, command.member);
    return isRefusal(member) ? member : (checkGmRemains(scene, member) ?? member);
  },
  play: (_scene, member) => [{ type: 'member-left', ...about(member) }],
  tell: (logged) => `${subject(logged)} leaves the campaign.`,
};

export const REPLACE_KEY: Rule<MemberCommand & { readonly byAdmin?: true }, Member> = {
  kind: 'member-key',
  needs: () => [],
  check({ members, actor }, command) {
    const member = findMember(members, command.member);
    if (isRefusal(member) || member.id === actor.id) return member;
    return gmOnly(actor, 'replace another member’s key') ?? member;
  },
  play: (_scene, member) => [{ type: 'key-replaced', ...about(member) }],
  tell: (logged) => `${subject(logged)} gets a new key${logged.command.byAdmin ? ' from the operator' : ''}.`,
};
