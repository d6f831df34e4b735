import { ENCOUNTER_RULES } from '../../commands/encounter';
import { createEncounter } from '../../commands/encounter/rules';
import type { Actor } from '../../kernel/campaign';
import { GM, type Table } from '../../sheets/testing/table';
import { lineUp } from '../../simulation/testing/simulate';
import { attackOdds, type AttackQuestion } from '../attack';

export function begun(table: Table, order = ['Ada', 'Brute'], secret = false) {
  const combatants = lineUp(table).map((one) => ({ ...one, secret: secret && one.character === 'brute' }));
  table.play(createEncounter, { id: 'e', prompts: 'never', combatants });
  table.play(ENCOUNTER_RULES.start, { encounter: 'e', order, surprised: order.slice(1) });
  return table;
}

export const ask = (table: Table, question: Partial<AttackQuestion> = {}, viewer: Actor = GM) =>
  attackOdds(viewer, table.scene(viewer), table.encounters.get('e')!, { target: 'Brute', ...question });
