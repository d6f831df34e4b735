import { type FormValues, Field, Form } from '../parts/controls';
import { useTable } from '../state/context';

interface PickerProps {
  kind: 'pc' | 'npc';
  onMade: (id: string) => void;
}

export function TemplatePicker({ kind, onMade }: PickerProps) {
  const { table, ruleset } = useTable();
  const templates = Object.entries(ruleset.templates)
    .filter(([, template]) => template.kind === kind)
    .sort(([, a], [, b]) => a.name.localeCompare(b.name));
  const create = (values: FormValues): Promise<boolean> =>
    table.act(async (client) => {
      const template = values.text('template') ?? '';
      const name = values.text('name') ?? ruleset.templates[template]?.name ?? '';
      onMade((await client.post('/v1/characters', { body: { name, template, kind } })).id);
    });
  return (
    <Form submit={kind === 'pc' ? 'Play this character' : 'Add this foe'} onSubmit={create}>
      <fieldset class="templates">
        <legend>Ready to play</legend>
        {templates.map(([id, { name, description }]) => (
          <label key={id}>
            <input type="radio" name="template" value={id} required />
            <span class="name">
              <b>{name}</b>
              <small>{description}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <Field
        label="Name"
        name="name"
        maxLength={100}
        required={kind === 'pc'}
        placeholder={kind === 'pc' ? undefined : 'Optional'}
      />
    </Form>
  );
}
