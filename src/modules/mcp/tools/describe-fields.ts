import { fieldsOf, type FieldSpec } from '../../../platform/shapes/field';
import { nameKey } from '../../../rules/kernel/names';
import { CharacterCheckInput, CharacterDamageInput, HealInput } from '../../characters/character-command.dto';
import { CharacterInput } from '../../characters/character.input';
import { AttackInput } from '../../encounters/attack.input';
import { CastInput } from '../../encounters/cast.input';
import { CHARACTER_CHANGES, FIGHT_ACTIONS, FIGHT_RULINGS, type ToolCommand } from './commands';
import { asLines } from './tell';

const INPUTS = Object.entries<Pick<ToolCommand, 'input'> & { id?: string }>({
  roll: { input: CharacterCheckInput },
  add_character: { input: CharacterInput },
  attack: { input: AttackInput },
  cast: { input: CastInput },
  harm: { input: CharacterDamageInput },
  heal: { input: HealInput },
  ...FIGHT_ACTIONS,
  ...FIGHT_RULINGS,
  ...CHARACTER_CHANGES,
});

/** These are for programs that check the dice. */
const NOT_FOR_ASSISTANTS = ['clientSeed', 'commitment', 'seed'];

/** Describes a command's fields in the words of the API's own documents, so that the list of tools need not. */
export function tellFields(search: string): string {
  const found = INPUTS.find(([name]) => nameKey(name) === nameKey(search));
  if (!found) return `Search for one of: ${INPUTS.map(([name]) => name).join(', ')}`;
  const [, { input }] = found;
  const fields = input ? fieldsOf(input).filter(({ name }) => !NOT_FOR_ASSISTANTS.includes(name)) : [];
  return asLines(...fields.map(tellField)) || 'It takes no fields.';
}

function tellField({ name, description, optional, list, nested, openapi }: FieldSpec): string {
  const { type = 'text or number' } = openapi as { type?: unknown };
  const inner = nested && fieldsOf(nested()).map((field) => field.name);
  const one = inner ? `{${inner.join(', ')}}` : String(type);
  return `- ${name} (${list ? `list of ${one}` : one}${optional ? '' : ', required'}): ${description}`;
}
