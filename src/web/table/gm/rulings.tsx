import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { WildDie } from '../../../client';
import { DifficultySelect } from '../characters/roll-options';
import { Checkbox, choicesOf, type FormValues, Field, Form, Select } from '../parts/controls';
import type { Closable } from '../parts/dialog';
import { capitalized, pluralOf } from '../parts/text';
import { useFightOf, useTable } from '../state/context';
import { at } from '../state/pages';

interface RulingProps extends Closable {
  submit: string;
  /** Sends the ruling for one character. */
  send: (client: WildDie, id: string, values: FormValues) => Promise<unknown>;
  ticksParty?: boolean;
  children: ComponentChildren;
}

/** A form that applies to each ticked character in turn. After a refusal, only those who are left stay ticked. */
function Ruling({ submit, send, ticksParty = false, close, children }: RulingProps) {
  const { table, characters } = useTable();
  const party = characters.filter(({ kind }) => kind === 'pc').map(({ id }) => id);
  const [ticked, setTicked] = useState(ticksParty ? party : []);
  const tick = (id: string, isOn: boolean): void =>
    setTicked((before) => [...before.filter((other) => other !== id), ...(isOn ? [id] : [])]);
  if (characters.length === 0) return <p class="soft">There are no characters yet.</p>;

  const apply = (values: FormValues): Promise<boolean> =>
    table.act(async (client) => {
      if (ticked.length === 0) throw new Error('Tick at least one name.');
      for (const id of ticked) {
        await send(client, id, values);
        tick(id, false);
      }
      close();
    });
  return (
    <Form submit={submit} onSubmit={apply}>
      <fieldset>
        <legend>Who</legend>
        {characters.map(({ id, name }) => (
          <Checkbox
            key={id}
            checked={ticked.includes(id)}
            onChange={(event) => tick(id, event.currentTarget.checked)}
          >
            {name}
          </Checkbox>
        ))}
      </fieldset>
      {children}
    </Form>
  );
}

export function Harm({ close }: Closable) {
  const { ruleset } = useTable();
  const fightOf = useFightOf();
  const [hazard, setHazard] = useState('');
  const send = (client: WildDie, id: string, values: FormValues): Promise<unknown> => {
    const body = hazard
      ? { hazard, distance: values.number('distance') }
      : { damage: { dice: values.text('dice') } };
    const fight = fightOf(id);
    return fight === undefined
      ? client.post('/v1/characters/{id}/damage', { params: at(id), body })
      : client.post('/v1/encounters/{id}/harm', {
          params: at(fight),
          body: { ...body, targets: [{ combatant: id }] },
        });
  };
  return (
    <Ruling submit="Roll the damage" send={send} close={close}>
      <Select
        label="Cause"
        choices={[['', 'Dice of damage'], ...choicesOf(ruleset.hazards)]}
        value={hazard}
        onChoose={setHazard}
      />
      {hazard === '' && (
        <Field
          label="Damage"
          name="dice"
          required
          hint="Dice as you would say them. Each one ticked gets a roll of their own."
        />
      )}
      {ruleset.hazards?.[hazard]?.per !== undefined && (
        <Field label="Distance" name="distance" type="number" min={0} step="any" required />
      )}
    </Ruling>
  );
}

export function Heal({ close }: Closable) {
  const { ruleset, characters } = useTable();
  const fightOf = useFightOf();
  const countsPoints = characters.some(({ health }) => health.hitPoints !== null);
  const send = (client: WildDie, id: string, values: FormValues): Promise<unknown> => {
    const fight = fightOf(id);
    const { hitPoints = null, maxHitPoints = null } = characters.find((one) => one.id === id)?.health ?? {};
    const [wound, gained] = [values.text('wound'), values.number('points')];
    if (fight === undefined)
      return client.post('/v1/characters/{id}/heal', { params: at(id), body: { wound, hitPoints: gained } });
    const total = gained === undefined ? undefined : Math.min((hitPoints ?? 0) + gained, maxHitPoints ?? 0);
    const body = { combatant: id, wound, hitPoints: total, reason: 'healing' };
    return client.post('/v1/encounters/{id}/adjust', { params: at(fight), body });
  };
  return (
    <Ruling submit="Heal" send={send} close={close}>
      {countsPoints ? (
        <Field label="Points to give back" name="points" type="number" min={1} required />
      ) : (
        <Select label="Heal to" name="wound" choices={choicesOf(ruleset.injury.levels)} />
      )}
    </Ruling>
  );
}

export function GiveEffect({ close }: Closable) {
  const { effects = {} } = useTable().ruleset;
  const [listed, setListed] = useState('');
  const send = (client: WildDie, id: string, values: FormValues): Promise<unknown> => {
    const add = values.text('add');
    const effect = listed
      ? { name: listed, trait: values.text('trait') }
      : {
          name: values.text('name') ?? '',
          modifiers: add === undefined ? [] : [{ on: 'roll' as const, add }],
        };
    const body = { ...effect, rounds: values.number('rounds'), minutes: values.number('minutes') };
    return client.post('/v1/characters/{id}/effects', { params: at(id), body });
  };
  return (
    <Ruling submit="Give the effect" send={send} close={close}>
      <Select
        label="Effect"
        choices={[['', 'One of your own'], ...choicesOf(effects)]}
        value={listed}
        onChoose={setListed}
      />
      {listed === '' ? (
        <div class="pair">
          <Field label="Name" name="name" required />
          <Field label="Adds to every roll" name="add" placeholder="Such as +1 or -1D" />
        </div>
      ) : (
        <p class="soft">{effects[listed]?.description}</p>
      )}
      {effects[listed]?.choose && <Field label="For which trait" name="trait" required />}
      <div class="pair">
        <Field label="Rounds" name="rounds" type="number" min={1} placeholder="Optional" />
        <Field label="Or minutes" name="minutes" type="number" min={1} placeholder="Optional" />
      </div>
    </Ruling>
  );
}

export function Award({ close }: Closable) {
  const { ruleset } = useTable();
  const kinds = Object.entries(ruleset.points);
  const send = (client: WildDie, id: string, values: FormValues): Promise<unknown> => {
    const given = kinds.flatMap(([kind]) => {
      const amount = values.number(`points ${kind}`);
      return amount ? [[kind, amount] as const] : [];
    });
    const points = given.length > 0 ? { other: Object.fromEntries(given) } : undefined;
    const body = { points, cash: values.number('cash'), reason: values.text('reason') };
    return client.post('/v1/characters/{id}/awards', { params: at(id), body });
  };
  return (
    <Ruling submit="Give the award" send={send} close={close} ticksParty>
      <div class="pair">
        {kinds.map(([kind, point]) => (
          <Field
            key={kind}
            label={capitalized(pluralOf(point))}
            name={`points ${kind}`}
            type="number"
            min={0}
          />
        ))}
        <Field label="Cash" name="cash" type="number" min={0} />
      </div>
      <Field label="What for" name="reason" placeholder="Optional" />
    </Ruling>
  );
}

export function SecretRoll({ close }: Closable) {
  const { table, characters } = useTable();
  const [character, setCharacter] = useState('');
  const roll = (client: WildDie, values: FormValues): Promise<unknown> => {
    const [what = '', difficulty] = [values.text('what'), values.text('difficulty')];
    const visibility = 'blind';
    if (character)
      return client.post('/v1/characters/{id}/checks', {
        params: at(character),
        body: { trait: what, difficulty, visibility },
      });
    return difficulty === undefined
      ? client.roll({ dice: what, visibility })
      : client.post('/v1/checks', { body: { dice: what, difficulty, visibility } });
  };
  return (
    <Form
      submit="Roll in secret"
      onSubmit={(values) => table.act((client) => roll(client, values).then(close))}
    >
      <p class="soft">Only game masters see the result. The log seals it, so it cannot be changed later.</p>
      <Select
        label="For"
        choices={[['', 'Nobody: just dice'], ...characters.map(({ id, name }) => [id, name] as const)]}
        value={character}
        onChoose={setCharacter}
      />
      <Field label={character ? 'Skill or attribute' : 'Dice'} name="what" required />
      <DifficultySelect name="difficulty" />
    </Form>
  );
}

const UNITS = ['hours', 'days', 'weeks', 'minutes'];

export function PassTime({ close }: Closable) {
  const { table, ruleset } = useTable();
  const activities = choicesOf(ruleset.healing.activities);
  const pass = (values: FormValues): Promise<boolean> => {
    const body = {
      [values.text('unit') ?? '']: values.number('amount'),
      activity: values.text('activity'),
    };
    return table.act((client) => client.post('/v1/campaign/time', { body }).then(close));
  };
  return (
    <Form submit="Let it pass" onSubmit={pass}>
      <p class="soft">Effects run out, and the hurt roll to recover.</p>
      <div class="pair">
        <Field label="How long" name="amount" type="number" min={0} step="any" defaultValue="8" required />
        <Select label="Unit" name="unit" choices={UNITS.map((unit) => [unit, unit])} />
      </div>
      {activities.length > 0 && (
        <Select label="Spent in" name="activity" choices={[['', 'The usual way'], ...activities]} />
      )}
    </Form>
  );
}
