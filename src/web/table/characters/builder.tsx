import type { Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../../client';
import { ratingStep } from '../../../rules/rulesets/rating';
import { type Choices, choicesOf, Field, Form, Select, ErrorNote } from '../parts/controls';
import { useDraft, useLoaded, useTable } from '../state/context';
import { attributeIn, type SheetDraft, EMPTY_DRAFT, requestFor, written } from './draft';

export function Builder({ onMade }: { onMade: (id: string) => void }) {
  const { table, ruleset } = useTable();
  const draft = useDraft('draft', EMPTY_DRAFT);
  const change = (changes: Partial<SheetDraft>): void => void (draft.value = { ...draft.value, ...changes });
  const body = requestFor(ruleset, draft.value);
  const review = useLoaded(() => table.client.post('/v1/characters/validate', { body }), [draft.value], 150);
  const species = choicesOf(ruleset.species);
  const lists = [
    ['gear', 'Gear', ruleset.gear],
    ['options', 'Advantages and the like', ruleset.options],
    ['powers', 'Powers', ruleset.powers],
  ] as const;

  const create = (): Promise<boolean> =>
    table.act(async (client) => {
      const { id } = await client.post('/v1/characters', { body });
      draft.value = EMPTY_DRAFT;
      onMade(id);
    });
  return (
    <Form submit="Play this character" onSubmit={create}>
      <Budget review={review.value} />
      <Field
        label="Name"
        required
        maxLength={100}
        value={draft.value.name}
        onInput={(event) => change({ name: event.currentTarget.value })}
      />
      {species.length > 0 && (
        <Select
          label="Species"
          choices={[['', 'The usual'], ...species]}
          value={draft.value.species}
          onChoose={(one) => change({ species: one })}
        />
      )}
      <div class="traits">
        {choicesOf(ruleset.attributes).map(([id, name]) => (
          <Attribute key={id} id={id} name={name} draft={draft} />
        ))}
      </div>
      {lists.map(([field, label, listed]) => (
        <Picked
          key={field}
          label={label}
          choices={choicesOf(listed)}
          picked={draft.value[field]}
          onChange={(picked) => change({ [field]: picked })}
        />
      ))}
      <ErrorNote error={review.error} />
      {review.value?.valid === false && (
        <ul class="note unsure" aria-label="What stands in the way">
          {review.value.errors.map(({ detail }, at) => (
            <li key={at}>{detail}</li>
          ))}
        </ul>
      )}
    </Form>
  );
}

function Budget({ review }: { review: Schemas['CharacterReview'] | undefined }) {
  if (!review) return <div class="budget" role="status" />;
  const { budget, remaining, valid, errors } = review;
  const left = (['attributes', 'skills'] as const).filter((kind) => /[1-9]/.test(budget[kind] ?? ''));
  return (
    <div class="budget" role="status">
      {left.map((kind) => (
        <span key={kind} class={remaining[kind]?.startsWith('-') ? 'over' : undefined}>
          <b>{remaining[kind]}</b> left for {kind}
        </span>
      ))}
      {!valid && <small>{errors[0]?.detail}</small>}
      {valid && left.length === 0 && <span>This character is ready.</span>}
    </div>
  );
}

function Attribute({ id, name, draft }: { id: string; name: string; draft: Signal<SheetDraft> }) {
  const { ruleset } = useTable();
  const [typed, setTyped] = useState('');
  const { attributes, skills } = draft.value;
  const pips = attributeIn(ruleset, draft.value, id);
  const own = skills.filter(({ attribute }) => attribute === id);
  const listed = choicesOf(ruleset.skills)
    .filter(
      ([skill, called]) => ruleset.skills[skill]?.attribute === id && !own.some((one) => one.name === called),
    )
    .map(([, called]) => called);
  const buysSkills = Object.keys(ruleset.creation.pc.skills).length > 0;

  const setSkills = (next: SheetDraft['skills']): void =>
    void (draft.value = { ...draft.value, skills: next.filter((skill) => skill.pips > 0) });
  function learn(skill: string): void {
    setTyped('');
    if (skill !== '' && !own.some((one) => one.name === skill))
      setSkills([...skills, { name: skill, attribute: id, pips: ratingStep(ruleset) }]);
  }

  return (
    <div class="attribute">
      <Stepper
        name={name}
        base={0}
        pips={pips}
        onChange={(next) => (draft.value = { ...draft.value, attributes: { ...attributes, [id]: next } })}
      />
      {own.map((skill) => (
        <Stepper
          key={skill.name}
          name={skill.name}
          base={pips}
          pips={skill.pips}
          onChange={(next) => setSkills(skills.map((one) => (one === skill ? { ...one, pips: next } : one)))}
        />
      ))}
      {buysSkills && listed.length > 0 && (
        <select
          aria-label={`Add a skill under ${name}`}
          value=""
          onChange={(event) => learn(event.currentTarget.value)}
        >
          <option value="">Add a skill…</option>
          {listed.map((skill) => (
            <option key={skill}>{skill}</option>
          ))}
        </select>
      )}
      {buysSkills && listed.length === 0 && (
        <div class="stepper">
          <input
            aria-label={`A skill under ${name}`}
            placeholder="Name a skill"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button
            type="button"
            aria-label={`Add the skill under ${name}`}
            onClick={() => learn(typed.trim())}
          >
            Add
          </button>
        </div>
      )}
    </div>
  );
}

interface StepperProps {
  name: string;
  /** What the rating has before the pips that are bought for it. */
  base: number;
  pips: number;
  onChange: (pips: number) => void;
}

function Stepper({ name, base, pips, onChange }: StepperProps) {
  const { ruleset } = useTable();
  const step = ratingStep(ruleset);
  return (
    <div class="stepper">
      <span>{name}</span>
      <button type="button" aria-label={`Lower ${name}`} onClick={() => onChange(Math.max(0, pips - step))}>
        −
      </button>
      <output aria-label={name}>{written(ruleset, base + pips)}</output>
      <button type="button" aria-label={`Raise ${name}`} onClick={() => onChange(pips + step)}>
        +
      </button>
    </div>
  );
}

interface PickedProps {
  label: string;
  choices: Choices;
  picked: readonly string[];
  onChange: (picked: string[]) => void;
}

function Picked({ label, choices, picked, onChange }: PickedProps) {
  if (choices.length === 0) return null;
  const left = choices.flatMap(([, name]) => (picked.includes(name) ? [] : [[name, name] as const]));
  return (
    <div class="stack">
      <Select
        label={label}
        choices={[['', 'Add…'], ...left]}
        value=""
        onChoose={(name) => onChange([...picked, name])}
      />
      <div class="buttons">
        {picked.map((name) => (
          <button
            type="button"
            key={name}
            aria-label={`Remove ${name}`}
            onClick={() => onChange(picked.filter((one) => one !== name))}
          >
            {name} ✕
          </button>
        ))}
      </div>
    </div>
  );
}
