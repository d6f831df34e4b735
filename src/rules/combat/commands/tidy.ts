import { gmOnly } from '../../kernel/permission';
import { conflict } from '../../kernel/refusal';
import { about } from '../../sheets/events';
import type { Fight } from '../fight';
import { isIn } from '../state/encounter';
import type { CombatCommand } from './command';
import { NOT_OFFERED } from './offers';

/** Deletes a copy's sheet, and says whether it did. One that has since been lined up for another fight is kept. */
export function discardCopy(fight: Fight, id: string): boolean {
  const others = [...fight.scene.encounters.values()].filter((other) => other.id !== fight.id);
  if (others.some((other) => other.status !== 'ended' && isIn(other, id))) return false;
  fight.emit({ type: 'character-deleted', ...about(fight.sheet(id)) });
  return true;
}

export interface TidyBody {
  readonly removeCopies?: boolean;
}

/** Deletes the copies that were made for this fight. One that has been given to a player is kept. */
export function removeCopies(fight: Fight): void {
  const copies = fight.combatants.filter(
    ({ id, copyOf }) => copyOf !== undefined && fight.scene.characters.get(id)?.owner === null,
  );
  const removed = copies.filter(({ id }) => discardCopy(fight, id));
  if (removed.some(({ id }) => !fight.sheet(id).open)) fight.hide();
  const count = removed.filter(({ unseen }) => !unseen).length;
  if (count > 0) fight.record({ type: 'copies-removed', count });
}

export const deleteCommand: CombatCommand<TidyBody, TidyBody> = {
  offers: NOT_OFFERED,
  when: 'always',
  final: true,

  check: ({ state }, actor, body) =>
    gmOnly(actor, 'delete an encounter') ??
    (state.status === 'running'
      ? conflict('encounter-running', 'This encounter is running. Send "end" first.')
      : body),

  play(fight, body) {
    if (body.removeCopies) removeCopies(fight);
    fight.record({ type: 'encounter-deleted', name: fight.state.name });
    return [];
  },
};
