import { Api, newTable } from '../support/api';
import { type Service, startService } from '../support/service';

const PARTY = `{
  characters(kind: "pc") {
    nodes {
      name
      attributes { name rating }
      skills { name attribute rating }
      health { wound penalty conditions { name roundsLeft } }
      points { character fate }
      gear { name damage range { long } }
      rolls(first: 2) { nodes { trait total } }
    }
  }
}`;

// A service of its own, so that no other test's statements are counted.
let service: Service;
beforeAll(async () => {
  service = await startService({});
});
afterAll(() => service.stop());

async function statements() {
  const metrics = await (await fetch(`${service.url}/metrics`)).text();
  return Number(/^wild_die_sql_statements_total (\d+)/m.exec(metrics)![1]);
}

async function fetchParty(size: number) {
  const { gm } = await newTable({}, new Api(undefined, service.url));
  for (let member = 1; member <= size; member++) {
    const { id } = await gm.post('/v1/characters', { name: `Hero ${member}`, template: 'explorer' });
    for (const trait of ['dodge', 'hide', 'search']) await gm.post(`/v1/characters/${id}/checks`, { trait });
  }
  // The least of a few, because the notice of the last write may still be on its way to the database.
  const counts = [];
  let party;
  for (let attempt = 0; attempt < 5; attempt++) {
    const before = await statements();
    party = (await gm.query(PARTY)).characters.nodes;
    counts.push((await statements()) - before);
  }
  return { party, count: Math.min(...counts) };
}

it('fetches a party of twelve, with its recent rolls, in as few statements as a party of one', async () => {
  const [one, twelve] = [await fetchParty(1), await fetchParty(12)];

  expect(twelve.party.map(({ rolls }) => rolls.nodes.map(({ trait }) => trait))).toEqual(
    Array(12).fill(['search', 'hide']),
  );
  expect(twelve.party[11]).toMatchObject({
    name: 'Hero 12',
    health: { wound: 'healthy' },
    points: { character: 5 },
  });
  expect(twelve.count).toBe(one.count);
  expect(one.count).toBeGreaterThan(0);
  expect(one.count).toBeLessThanOrEqual(4);
});

it('leaves out of a character’s rolls those that the viewer may not see', async () => {
  const { gm, player } = await newTable();
  await gm.post('/v1/characters', { name: 'Guide', template: 'explorer', open: true });
  await gm.post('/v1/characters/Guide/checks', { trait: 'dodge' });
  await gm.post('/v1/characters/Guide/checks', { trait: 'con', visibility: 'private' });

  const query =
    '{ a: character(id: "Guide") { rolls { nodes { trait } } } b: character(id: "guide") { rolls { nodes { trait } } } }';
  const seen = { rolls: { nodes: [{ trait: 'dodge' }] } };
  expect(await player.query(query)).toEqual({ a: seen, b: seen });
  expect((await gm.query(query)).a.rolls.nodes).toHaveLength(2);
});

it('changes a character over GraphQL, with the same refusals', async () => {
  const { gm } = await newTable();
  const create =
    'mutation { createCharacter(input: { name: "Kestrel", template: "explorer" }) { rolls { nodes { id } } } }';
  expect((await gm.query(create)).createCharacter.rolls.nodes).toEqual([]);
  const award =
    'mutation { awardPoints(id: "Kestrel", ifVersion: 1, input: { points: { fate: 1 } }) { character { points { fate } } } }';

  expect((await gm.query(award)).awardPoints.character.points.fate).toBe(2);
  expect((await gm.graphql(award)).errors[0].extensions.code).toBe('stale-version');
  expect(
    (await gm.graphql('mutation { healCharacter(id: "Kestrel") { success } }')).errors[0].extensions.code,
  ).toBe('not-hurt');
});
