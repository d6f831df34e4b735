import { entryNeed } from '../../kernel/log';
import { gmOnly } from '../../kernel/permission';
import { conflict, isRefusal, type Refusal } from '../../kernel/refusal';
import { isCorrected } from '../../kernel/revisions';
import { isSheetChange, type SheetChange } from '../../sheets/events';
import { after } from '../../sheets/evolve';
import { fits, invert } from '../../sheets/invert';
import type { Sheet } from '../../sheets/sheet';
import { bearerOf, findWeapon } from '../attack';
import type { Fight } from '../fight';
import { type FightEntry, fightEvents } from '../fight-scene';
import type { ReadonlyFight } from '../readonly-fight';
import { holdsSecretChange } from '../secrecy';
import { encounterWith, type FightProgress, stepsWaiting } from '../state/encounter';
import type { FightEvent } from '../state/events';
import { attacksIn } from '../state/step';
import { type CombatCommand, pausedEntries } from './command';
import { commandOf, historyFrom } from './history';
import { offeredAs } from './offers';
import { discardCopy } from './tidy';

/** Appends the inverse of each change. It restores no snapshot, so an award made since is kept. */
export const undoCommand: CombatCommand<object, FightEntry[]> = {
  offers: offeredAs('Take back the last command'),
  when: 'unfinished',
  final: true,

  needs({ lastCommand }, scene) {
    const { indexes, found, earlier } = historyFrom(lastCommand, scene);
    // The rest is for the reply, which shows the pause that comes back and whether the command before can be undone.
    const paused = pausedEntries(progressBefore(found));
    return [...indexes, ...paused, ...historyFrom(earlier, scene).indexes].map(entryNeed);
  },

  check(fight, actor) {
    const refusal = gmOnly(actor, 'undo');
    if (refusal) return refusal;
    const { found, indexes } = historyFrom(fight.state.lastCommand, fight.scene);
    if (found.length === 0 || found.length < indexes.length)
      return conflict('nothing-to-undo', 'There is no command to take back.');
    return checkInverse(fight, backwards(found)) ?? checkWeapons(fight, found) ?? found;
  },

  play(fight, entries) {
    const indexes = entries.map(({ index }) => index).reverse();
    const isSecret = entries.some((entry) => holdsSecretChange(fight, entry));
    if (isSecret && isCorrected(fight.ruleset, 'undo-keeps-secrets')) fight.hide();
    fight.record({
      type: 'command-undone',
      command: commandOf(entries.at(-1)?.kind ?? ''),
      indexes,
    });
    for (const event of backwards(entries)) takeBack(fight, event);
    fight.emit({ type: 'entries-undone', indexes });
    return [];
  },
};

const backwards = (entries: readonly FightEntry[]): FightEvent[] =>
  entries.flatMap((entry) => fightEvents(entry).toReversed());

/** The fields of the fight's progress that these entries changed, as they were before the oldest of them. */
const progressBefore = (entries: readonly FightEntry[]): Partial<FightProgress> =>
  backwards(entries).reduce<Partial<FightProgress>>(
    (progress, event) => (event.type === 'encounter-changed' ? { ...progress, ...event.before } : progress),
    {},
  );

/** The weapon of an attack that was paused may have been taken away since. */
function checkWeapons(
  { ruleset, scene }: ReadonlyFight,
  entries: readonly FightEntry[],
): Refusal | undefined {
  for (const attack of stepsWaiting(progressBefore(entries)).flatMap(attacksIn)) {
    const attacker = scene.characters.get(bearerOf(attack));
    if (attacker && !findWeapon(ruleset, attacker, attack))
      return conflict(
        'cannot-undo',
        `${attacker.name} no longer has the weapon of the attack that was paused.`,
      );
  }
  return undefined;
}

function checkInverse(fight: ReadonlyFight, events: readonly FightEvent[]): Refusal | undefined {
  const sheets = new Map<string, Sheet>();
  for (const event of events) {
    const inverse = inverseOf(event);
    const id = inverse?.character ?? (event.type === 'combatant-removed' ? event.combatant : undefined);
    if (id === undefined) continue;
    const sheet = sheets.get(id) ?? fight.scene.characters.get(id);
    const next = sheet
      ? restored(fight, sheet, inverse)
      : conflict('cannot-undo', 'A character that it touched has been deleted.');
    if (isRefusal(next)) return next;
    sheets.set(id, next);
  }
  return undefined;
}

function restored(fight: ReadonlyFight, sheet: Sheet, inverse: SheetChange | undefined): Sheet | Refusal {
  const elsewhere = encounterWith(fight.scene.encounters, sheet.id);
  if (
    elsewhere?.status === 'running' &&
    elsewhere.id !== fight.id &&
    (inverse ?? fight.state.status === 'running')
  )
    return conflict('cannot-undo', `${sheet.name} is in another running encounter now.`);
  if (!inverse) return sheet;
  return fits(fight.ruleset, sheet, inverse)
    ? after(sheet, [inverse])
    : conflict(
        'cannot-undo',
        `${sheet.name}'s sheet has changed since, so this cannot be taken back. Use "adjust".`,
      );
}

function takeBack(fight: Fight, event: FightEvent): void {
  const inverse = inverseOf(event);
  if (inverse) fight.apply([inverse]);
  else if (event.type === 'encounter-changed') fight.set(event.before ?? {});
  else if (event.type === 'combatant-changed') fight.update(event.combatant, event.before ?? {});
  else if (event.type === 'combatant-added') fight.remove(event.combatant);
  else if (event.type === 'combatant-removed') fight.add(event.state, event.position);
  else if (event.type === 'character-created') discardCopy(fight, event.character);
}

const inverseOf = (event: FightEvent): SheetChange | undefined =>
  isSheetChange(event) ? invert(event) : undefined;
