import { gmOnly } from '../../campaigns/permission';
import type { SheetChange } from '../../characters/events';
import { after } from '../../characters/evolve';
import { fits, invert } from '../../characters/invert';
import type { Sheet } from '../../characters/sheet';
import { about } from '../../characters/tell';
import type { Event } from '../../events';
import { conflict, isRefusal, type Refusal } from '../../refusal';
import type { PastEntry } from '../../scene';
import { encounterWith, isIn, type Progress } from '../encounter';
import type { Field } from '../field';
import type { Fight } from '../fight';
import { findWeapon } from '../strike';
import { type Order, pausedEntries } from './order';
import { entryRef, KIND_PREFIX, trail } from './trail';

/** Appends the inverse of each change. It restores no snapshot, so an award made since is kept. */
export const undo: Order<object, PastEntry[]> = {
  command: 'undo',
  when: 'unfinished',
  final: true,

  needs({ lastCommand }, setting) {
    const { indexes, found, earlier } = trail(lastCommand, setting);
    // The rest is for the reply, which shows the pause that comes back and whether the command before can be undone.
    const paused = pausedEntries(progressBefore(found));
    return [...indexes, ...paused, ...trail(earlier, setting).indexes].map(entryRef);
  },

  check(field, actor) {
    const refusal = gmOnly(actor, 'undo');
    if (refusal) return refusal;
    const { found, indexes } = trail(field.state.lastCommand, field.setting);
    if (found.length === 0 || found.length < indexes.length)
      return conflict('nothing-to-undo', 'There is no command to take back.');
    return checkInverse(field, backwards(found)) ?? checkWeapons(field, found) ?? found;
  },

  play(fight, entries) {
    const indexes = entries.map(({ index }) => index).reverse();
    fight.record?.({
      type: 'command-undone',
      command: entries.at(-1)?.kind.slice(KIND_PREFIX.length) ?? '',
      indexes,
    });
    for (const event of backwards(entries)) takeBack(fight, event);
    fight.emit({ type: 'entries-undone', indexes });
    return [];
  },
};

const backwards = (entries: readonly PastEntry[]): Event[] =>
  entries.flatMap(({ events }) => events.toReversed());

/** The fields of the fight's progress that these entries changed, as they were before the oldest of them. */
const progressBefore = (entries: readonly PastEntry[]): Partial<Progress> =>
  backwards(entries).reduce<Partial<Progress>>(
    (progress, event) => (event.type === 'encounter-changed' ? { ...progress, ...event.before } : progress),
    {},
  );

/** Someone who left in the middle of an attack may have had the weapon taken away since. */
function checkWeapons({ game, setting }: Field, entries: readonly PastEntry[]): Refusal | undefined {
  for (const step of progressBefore(entries).pause?.steps ?? []) {
    const attacker = 'strike' in step ? setting.characters.get(step.strike.attacker) : undefined;
    if (attacker && 'strike' in step && !findWeapon(game, attacker, step.strike))
      return conflict(
        'cannot-undo',
        `${attacker.name} no longer has the weapon of the attack that was paused.`,
      );
  }
  return undefined;
}

function checkInverse(field: Field, events: readonly Event[]): Refusal | undefined {
  const sheets = new Map<string, Sheet>();
  for (const event of events) {
    const inverse = invert(event);
    const id = inverse?.character ?? (event.type === 'combatant-removed' ? event.combatant : undefined);
    if (id === undefined) continue;
    const sheet = sheets.get(id) ?? field.setting.characters.get(id);
    const next = sheet
      ? restored(field, sheet, inverse)
      : conflict('cannot-undo', 'A character that it touched has been deleted.');
    if (isRefusal(next)) return next;
    sheets.set(id, next);
  }
  return undefined;
}

function restored(field: Field, sheet: Sheet, inverse: SheetChange | undefined): Sheet | Refusal {
  const elsewhere = encounterWith(field.setting.encounters, sheet.id);
  if (
    elsewhere?.status === 'running' &&
    elsewhere.id !== field.id &&
    (inverse ?? field.state.status === 'running')
  )
    return conflict('cannot-undo', `${sheet.name} is in another running encounter now.`);
  if (!inverse) return sheet;
  return fits(sheet, inverse)
    ? after(sheet, [inverse])
    : conflict(
        'cannot-undo',
        `${sheet.name}'s sheet has changed since, so this cannot be taken back. Use "adjust".`,
      );
}

function takeBack(fight: Fight, event: Event): void {
  const inverse = invert(event);
  if (inverse) fight.apply([inverse]);
  else if (event.type === 'encounter-changed') fight.set(event.before ?? {});
  else if (event.type === 'combatant-changed') fight.update(event.combatant, event.before ?? {});
  else if (event.type === 'combatant-added') fight.remove(event.combatant);
  else if (event.type === 'combatant-removed') fight.add(event.state, event.position);
  else if (event.type === 'character-created') discardCopy(fight, event.character);
}

/** A copy that has since been lined up for another fight is kept. */
function discardCopy(fight: Fight, id: string): void {
  const others = [...fight.setting.encounters.values()].filter((other) => other.id !== fight.id);
  if (others.some((other) => other.status !== 'ended' && isIn(other, id))) return;
  fight.emit({ type: 'character-deleted', ...about(fight.sheet(id)) });
}
