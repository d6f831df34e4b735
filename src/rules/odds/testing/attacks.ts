import type { Actor } from '../../campaigns/campaign';
import { GM, type Table } from '../../characters/testing/table';
import { start } from '../../combat/orders/start-end';
import { createEncounter, ruleOf } from '../../combat/rules';
import { lineUp } from '../../simulation/testing/simulate';
import { attackOdds, type AttackQuestion } from '../attack';

export function begun(table: Table, order = ['Ada', 'Brute'], secret = false) {
  const combatants = lineUp(table).map((one) => ({ ...one, secret: secret && one.character === 'brute' }));
  table.play(createEncounter, { id: 'e', prompts: 'never', combatants });
  table.play(ruleOf(start), { encounter: 'e', order, surprised: order.slice(1) });
  return table;
}

export const ask = (table: Table, question: Partial<AttackQuestion> = {}, viewer: Actor = GM) =>
  attackOdds(viewer, table.scene(viewer), table.encounters.get('e')!, { target: 'Brute', ...question });
