import { defined } from '../../kernel/objects';
import { gmOnly } from '../../kernel/permission';
import { conflict, invalid } from '../../kernel/refusal';
import type { CombatCommand } from './command';
import { NOT_OFFERED } from './offers';

export interface EditBody {
  readonly name?: string;
  readonly draft?: boolean;
  readonly askWildOnes?: boolean;
  /** Says that an app's metadata is replaced, which is kept outside the log. */
  readonly metadata?: true;
}

export const editCommand: CombatCommand<EditBody, EditBody> = {
  offers: NOT_OFFERED,
  when: 'always',
  final: true,

  check({ state }, actor, { name, draft, askWildOnes, metadata }) {
    const refusal = gmOnly(actor, 'edit an encounter');
    if (refusal) return refusal;
    const changes = defined({ name, draft, askWildOnes, metadata });
    if (Object.keys(changes).length === 0)
      return invalid('nothing-to-adjust', '', 'Give something to set: name, draft, askWildOnes or metadata.');
    return draft && state.status !== 'preparing'
      ? conflict('already-started', 'Only an encounter that has not begun can be a draft.')
      : changes;
  },

  play(fight, changes) {
    const { metadata, ...settings } = changes;
    fight.set(settings);
    fight.record({ type: 'encounter-edited', name: fight.state.name, fields: Object.keys(changes) });
    return [];
  },
};
