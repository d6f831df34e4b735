import { useState } from 'preact/hooks';
import type { Character } from '../../../client';
import { ActionButton } from '../parts/controls';
import { Health } from '../parts/health';
import { pluralOf } from '../parts/text';
import { useLoaded, useTable } from '../state/context';
import { allPages, at } from '../state/pages';
import { Advancement } from './advancement';
import { Belongings, SheetSettings } from './belongings';
import { pointsOf, type RollChoices, RollOptions } from './roll-options';

interface Rated {
  readonly name: string;
  readonly rating: string;
  readonly attribute?: string;
}

export function Sheet({ character }: { character: Character }) {
  const { table, ruleset, me, isGm } = useTable();
  const { id, name, species, vocation, health, effects, attributes, skills, specializations, cash } =
    character;
  const isCommanded = isGm || character.owner === me.id;
  const [choices, setChoices] = useState<RollChoices>({});
  const [showsAll, setShowsAll] = useState(false);
  const all = useLoaded(
    () =>
      showsAll
        ? allPages(({ params }) =>
            table.client.get('/v1/characters/{id}/traits', { params: { ...params, ...at(id) } }),
          )
        : undefined,
    [showsAll, character.version],
  );

  const roll = ({ name: trait, attribute }: Rated): Promise<boolean> =>
    table.act(async (client) => {
      await client.post('/v1/characters/{id}/checks', {
        params: at(id),
        body: { ...choices, trait, attribute },
      });
      // Points are spent on one roll, never on the next by oversight.
      setChoices({ difficulty: choices.difficulty, visibility: choices.visibility });
    });
  const row = (trait: Rated) => {
    const words = (
      <>
        <span>{trait.name}</span> <b>{trait.rating}</b>
      </>
    );
    return isCommanded ? (
      <ActionButton
        key={trait.name}
        class="trait"
        aria-label={`Roll ${trait.name}, ${trait.rating}`}
        onClick={() => roll(trait)}
      >
        {words}
      </ActionButton>
    ) : (
      <p key={trait.name} class="trait">
        {words}
      </p>
    );
  };
  const trained = [
    ...skills,
    ...specializations.map((one) => ({ ...one, name: `${one.skill}: ${one.name}` })),
  ];
  const listedAbove = new Set([...attributes, ...trained].map((trait) => trait.name));

  return (
    <>
      <section class="card stack">
        <div class="heading">
          <div class="name">
            <h2>{name}</h2>
            <small>{[species, vocation].filter(Boolean).join(' · ')}</small>
          </div>
          <Health health={health} effects={effects} />
        </div>
        <dl class="points">
          {[
            ...Object.entries(ruleset.points).map(([kind, point]) => [
              pluralOf(point),
              pointsOf(character, kind),
            ]),
            ...(cash > 0 ? [['cash', cash]] : []),
          ].map(([called, count]) => (
            <div key={called}>
              <dt>{called}</dt>
              <dd>{count}</dd>
            </div>
          ))}
        </dl>
        {isCommanded && <RollOptions character={character} choices={choices} onChange={setChoices} />}
        {isCommanded && <p class="soft">Tap an attribute or a skill to roll it.</p>}
        <div class="traits">
          {attributes.map((attribute) => (
            <div key={attribute.name} class="attribute">
              {[attribute, ...trained.filter((skill) => skill.attribute === attribute.name)].map(row)}
            </div>
          ))}
        </div>
        {Object.keys(ruleset.skills).length > 0 && (
          <details onToggle={(event) => setShowsAll(event.currentTarget.open)}>
            <summary>Other skills</summary>
            <div class="traits">{all.value?.filter((trait) => !listedAbove.has(trait.name)).map(row)}</div>
          </details>
        )}
      </section>
      <Belongings character={character} isCommanded={isCommanded} />
      {isCommanded && <Advancement character={character} />}
      {isGm && <SheetSettings character={character} />}
    </>
  );
}
