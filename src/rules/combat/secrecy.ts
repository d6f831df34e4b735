import { nameKey } from '../kernel/names';
import { liveEffects } from '../sheets/active-effects';
import { isSheetChange } from '../sheets/events';
import { commandOf, KIND_PREFIX } from './commands/history';
import type { Fight } from './fight';
import { type FightEntry, fightEvents } from './fight-scene';
import type { ReadonlyFight } from './readonly-fight';
import { facesDeath, harmfulEffects, rerolls } from './round-end';
import type { AttackQueue } from './state/step';
import { convoyOf, defenderOf } from './vehicles/seats';

/** The secret combatants who will roll when the round ends, and the unseen, to whom the turn may pass. */
export const secretRollers = (fight: ReadonlyFight): string[] =>
  fight.combatants
    .filter(
      ({ id, secret, unseen }) =>
        unseen ||
        (secret &&
          (rerolls(fight) ||
            facesDeath(fight, id) ||
            convoyOf(fight, id).some((one) => harmfulEffects(fight, one).length > 0))),
    )
    .map(({ id }) => id);

/**
 * An amendment must be as visible as the roll it amends, so a command that may run on into a secret combatant's
 * dice at the end of the round is blind from its start.
 */
export function foreseeSecrets(fight: Fight): void {
  for (const id of secretRollers(fight)) fight.hide(id);
}

/** Makes the entry blind from its start, if anyone secret has a part in the attack. */
export function involveAll(fight: Fight, { attack, waiting }: AttackQueue): void {
  meet(fight, [attack.attacker, ...waiting.map(({ target }) => target)]);
  fight.involve(attack.attacker);
  for (const { target, casters } of waiting) {
    fight.involve(target);
    // The bonus to damage would give the target's number away.
    if (fight.combat.options.damageBonus && fight.combatant(target).secret) fight.hide(attack.attacker);
    // A dodge that was rolled in secret stays so, even once its roller has stepped into the open.
    const { id, guard, secret } = fight.combatant(defenderOf(fight, target));
    if (guard?.total === null || (secret && id !== target)) fight.hide(target);
    for (const { who } of casters) fight.involve(who);
  }
  if (mayTouchUnseen(fight)) fight.hide();
  // Whoever's turn it is may be put out by a held action, or by their own blast.
  const mayRebound = waiting.some(
    ({ target, zone }) => zone !== undefined && convoyOf(fight, target).includes(attack.attacker),
  );
  if (fight.state.interrupted !== null || mayRebound) foreseeSecrets(fight);
}

/** Lets the seen and the unseen meet, after which all of them are seen. */
export function meet(fight: Fight, ids: readonly string[]): void {
  const unseen = ids.filter((id) => fight.combatant(id).unseen);
  if (unseen.length < ids.length) for (const id of unseen) appear(fight, id);
}

/** Shows a combatant to the table, with all who travel with it. */
export function appear(fight: Fight, who: string): void {
  for (const id of convoyOf(fight, who)) {
    const { unseen, side } = fight.combatant(id);
    if (!unseen) continue;
    fight.update(id, { unseen: false });
    fight.recordBy(id, { type: 'combatant-appeared', side });
  }
}

/** Whether a blow to someone else could end something that an unseen combatant has, and so name it. */
export function mayTouchUnseen(fight: ReadonlyFight): boolean {
  return fight.combatants.some(
    ({ id, unseen, ward, hold }) =>
      unseen &&
      Boolean(
        ward ??
        hold ??
        liveEffects(fight.sheet(id)).find(
          ({ until, casting }) => casting ?? until.some((moment) => 'hurt' in moment || 'outOf' in moment),
        ),
      ),
  );
}

/**
 * Whether a hidden entry changed a closed sheet in a way that the table was not told. In play, it is told all but the
 * points of those who are no player characters. Of `adjust` and of a sheet's own commands, it is told no detail.
 */
export function holdsSecretChange(fight: ReadonlyFight, entry: FightEntry): boolean {
  if (entry.visibility === 'public') return false;
  const isPlay = entry.kind.startsWith(KIND_PREFIX) && commandOf(entry.kind) !== 'adjust';
  return fightEvents(entry).some((event) => {
    if (!isSheetChange(event)) return false;
    const { open, kind } = fight.sheet(event.character);
    return !open && (!isPlay || (event.type === 'points-changed' && kind !== 'pc'));
  });
}

/** The unseen whom a command names in any field. It is logged as it was sent, so even an unused field gives them away. */
export function unseenNamedIn(fight: ReadonlyFight, command: object): string[] {
  const unseen = fight.combatants.filter((one) => one.unseen);
  if (unseen.length === 0) return [];
  const words = new Set(wordsIn(command).map(nameKey));
  return unseen.flatMap(({ id }) => {
    const { name, externalId } = fight.sheet(id);
    return [id, name, externalId ?? id].some((handle) => words.has(nameKey(handle))) ? id : [];
  });
}

export const wordsIn = (value: unknown): string[] =>
  typeof value === 'string'
    ? [value]
    : typeof value === 'object' && value
      ? Object.values(value).flatMap(wordsIn)
      : [];
