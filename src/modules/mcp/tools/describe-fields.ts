import { fieldsOf, type FieldSpec } from '../../../platform/shapes/field';
import { nameKey } from '../../../rules/kernel/names';
import { CHARACTER_CHANGES, FIGHT_ACTIONS, FIGHT_RULINGS } from './commands';
import type { Relay } from './relay';
import { asLines } from './tell';

/** Pairs each tool or command with the operation whose fields it takes. */
const OPERATIONS = Object.entries({
  roll: 'checkCharacter',
  add_character: 'createCharacter',
  attack: 'attack',
  cast: 'cast',
  harm: 'damageCharacter',
  heal: 'healCharacter',
  ...FIGHT_ACTIONS,
  ...FIGHT_RULINGS,
  ...CHARACTER_CHANGES,
});

/** These are for programs that check the dice. */
const NOT_FOR_ASSISTANTS = ['clientSeed', 'commitment', 'seed'];

/** Describes a command's fields in the words of the API's own documents, so that the list of tools need not. */
export function tellFields(relay: Relay, search: string): string {
  const found = OPERATIONS.find(([name]) => nameKey(name) === nameKey(search));
  if (!found) return `Search for one of: ${OPERATIONS.map(([name]) => name).join(', ')}`;
  const input = relay.operations.inputClassOf(found[1]);
  const fields = input ? fieldsOf(input).filter(({ name }) => !NOT_FOR_ASSISTANTS.includes(name)) : [];
  return asLines(...fields.map(tellField)) || 'It takes no fields.';
}

function tellField({ name, description, optional, list, nested, openapi }: FieldSpec): string {
  const { type = 'text or number' } = openapi as { type?: unknown };
  const inner = nested && fieldsOf(nested()).map((field) => field.name);
  const one = inner ? `{${inner.join(', ')}}` : String(type);
  return `- ${name} (${list ? `list of ${one}` : one}${optional ? '' : ', required'}): ${description}`;
}
