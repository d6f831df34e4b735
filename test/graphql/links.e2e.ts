import { getNamedType, isObjectType } from 'graphql';
import { loadSchema } from '../contract/twin';
import { newFight, send, SHEETS, WOUNDING } from '../encounters/fight';
import { Api, newTable } from '../support/api';

const NODE = 'query ($id: ID!) { node(id: $id) { __typename id } }';

describe('currentEncounter', () => {
  const PARTY = '{ characters { nodes { name } } currentEncounter { name available { command } } }';

  it('is null beside the party while there is no fight', async () => {
    const { gm, player } = await newFight();
    const during = await player.query(PARTY);
    expect(during.currentEncounter.name).toBe('The ford');
    expect(during.currentEncounter.available).toContainEqual({ command: 'attack' });

    await send(gm, 'end');
    expect(await player.graphql(PARTY)).toEqual({
      data: { characters: { nodes: [{ name: 'Kestrel' }] }, currentEncounter: null },
    });
  });

  it('is a draft only for the game master, and needs a key', async () => {
    const { gm, player } = await newTable();
    await gm.post('/v1/encounters', { name: 'Ambush', draft: true });
    expect((await gm.query(PARTY)).currentEncounter.name).toBe('Ambush');
    expect((await player.query(PARTY)).currentEncounter).toBeNull();
    const { errors } = await new Api().graphql('{ currentEncounter { id } }');
    expect(errors[0].extensions.code).toBe('key-required');
  });

  it('says so when several are unfinished, and keeps the rest of the answer', async () => {
    const { gm } = await newTable();
    for (const name of ['One', 'Two']) await gm.post('/v1/encounters', { name });
    const { data, errors } = await gm.graphql(PARTY);
    expect(data).toEqual({ characters: { nodes: [] }, currentEncounter: null });
    expect(errors[0].extensions.code).toBe('several-encounters');
  });
});

describe('node', () => {
  it('finds each kind of node, and none for another campaign’s key', async () => {
    const { gm, id, player } = await newTable({ ruleset: 'space' });
    const [template] = (await gm.get('/v1/vehicle-templates')).items;
    const ids = {
      Campaign: id,
      Member: player.id,
      Character: (await gm.post('/v1/characters', { name: 'Rook', freeform: true })).id,
      Vehicle: (await gm.post('/v1/vehicles', { name: 'Moth', template: template.id })).id,
      Encounter: (await gm.post('/v1/encounters', { name: 'Dock' })).id,
      Roll: (await gm.post('/v1/rolls', { dice: '3D' })).id,
      LogEntry: (await gm.query('{ logEntry(index: 1) { id } }')).logEntry.id,
    };
    const stranger = (await newTable()).gm;
    for (const [__typename, one] of Object.entries(ids)) {
      expect(await gm.query(NODE, { id: one })).toEqual({ node: { __typename, id: one } });
      expect(await stranger.query(NODE, { id: one })).toEqual({ node: null });
    }
  });

  it('takes ids alone, and is null for what is hidden', async () => {
    const { gm, player, bandit } = await newFight();
    const draft = await gm.post('/v1/encounters', { name: 'Ambush', draft: true });
    for (const id of [bandit.id, draft.id, 'Kestrel', 'current', '', ':1', '999999999-0-x'])
      expect(await player.query(NODE, { id })).toEqual({ node: null });
    expect((await new Api().graphql(NODE, { id: bandit.id })).errors[0].extensions.status).toBe(401);
    expect((await gm.graphql(NODE, { id: 'a\0' })).errors[0].extensions.status).toBe(422);
  });
});

describe('links', () => {
  it('lead to what the direct query gives', async () => {
    const { gm, player, kestrel, encounter } = await newFight({ prompts: 'never' });
    const sheet = 'id name text version gear { name }';
    const fight = 'id text version available { id text }';
    const { rolls } = await send(gm, 'attack', { target: 'Bandit', entered: WOUNDING });
    for (const viewer of [gm, player]) {
      const { rollById, ...direct } = await viewer.query(`{
        rollById(id: "${rolls[0].id}") {
          characterNode { ${sheet} } encounterNode { ${fight} } memberNode { name }
          vehicleNode { id } rulesetNode { id } proof { indexNode { text } }
        }
        character(id: "${kestrel.id}") { ${sheet} }
        encounter(id: "${encounter}") { ${fight} }
        member(id: "${gm.id}") { name }
        logEntry(index: ${rolls[0].proof.index}) { text }
      }`);
      expect(rollById).toEqual({
        characterNode: direct.character,
        encounterNode: direct.encounter,
        memberNode: direct.member,
        vehicleNode: null,
        rulesetNode: { id: 'classic' },
        proof: { indexNode: direct.logEntry },
      });
    }
  });

  it('find combatants in the encounter around them', async () => {
    const { gm, player } = await newFight({ order: ['Bandit', 'Kestrel'], prompts: 'ask' });
    const { attackOdds } = await gm.query(
      '{ attackOdds(id: "current", target: "Kestrel") { attackerNode { name } targetNode { name } } }',
    );
    expect(attackOdds).toEqual({ attackerNode: { name: 'Bandit' }, targetNode: { name: 'Kestrel' } });

    const { attack } = await gm.query(`mutation {
      attack(id: "current", input: { target: "Kestrel" }) {
        encounter {
          activeNode { name } orderNodes { name }
          pending { combatantNode { name characterNode { ownerNode { name } } } memberNode { id } }
        }
      }
    }`);
    expect(attack.encounter).toEqual({
      activeNode: { name: 'Bandit' },
      orderNodes: [{ name: 'Bandit' }, { name: 'Kestrel' }],
      pending: {
        combatantNode: { name: 'Kestrel', characterNode: { ownerNode: { name: 'Ash' } } },
        memberNode: { id: player.id },
      },
    });
  });

  it('are null for a closed sheet, a member who has left and someone without a key', async () => {
    const { gm, player, otherPlayer, spectator } = await newFight();
    const SHEETS_SEEN = '{ currentEncounter { combatants { characterNode { name } } } }';
    const seenBy = async (viewer: Api) =>
      (await viewer.query(SHEETS_SEEN)).currentEncounter.combatants.map((one) => one.characterNode?.name);
    await gm.patch('/v1/characters/Kestrel', { open: false });
    expect(await Promise.all([gm, player, spectator, gm.with({ 'act-as': 'Ash' })].map(seenBy))).toEqual([
      ['Kestrel', 'Bandit'],
      ['Kestrel', undefined],
      [undefined, undefined],
      ['Kestrel', undefined],
    ]);

    const { id } = await otherPlayer.post('/v1/rolls', { dice: '2D' });
    await gm.delete(`/v1/members/${otherPlayer.id}`);
    expect(await gm.query(`{ rollById(id: "${id}") { memberNode { name } } }`)).toEqual({
      rollById: { memberNode: null },
    });

    const { roll } = await new Api().query(
      'mutation { roll(input: { dice: "2D" }) { proof { indexNode { text } } } }',
    );
    expect(roll.proof.indexNode).toBeNull();
  });

  it('show each mutation of a request what that one left', async () => {
    const { gm } = await newFight();
    const rename = (from: string, name: string) =>
      `updateCharacter(id: "${from}", input: { name: "${name}" }) { node { name } }`;
    expect(
      await gm.query(`mutation { a: ${rename('Kestrel', 'Kite')} b: ${rename('Kite', 'Hawk')} }`),
    ).toEqual({ a: { node: { name: 'Kite' } }, b: { node: { name: 'Hawk' } } });
  });

  it('give a new key to a member who replaces their own', async () => {
    const { player } = await newTable();
    const { replaceKey } = await player.query(`mutation { replaceKey(id: "Ash") { key node { name } } }`);
    expect(replaceKey).toEqual({ key: expect.any(String), node: { name: 'Ash' } });
  });

  it('stop a query that goes round in circles at the limit of an answer', async () => {
    const { gm } = await newTable();
    await gm.post('/v1/characters', { ...SHEETS.classic, name: 'Rat', kind: 'npc' });
    await gm.post('/v1/encounters', { name: 'Cellar', combatants: [{ character: 'Rat', count: 40 }] });
    const round = (inner: string) =>
      `combatants { characterNode { logIndexNode { encounter { ${inner} } } } }`;
    const query = `{ currentEncounter { ${round(round('combatants { id name side secret }'))} } }`;
    const { data, errors } = await gm.graphql(query);
    expect([data, errors.map(({ extensions }) => extensions.code)]).toEqual([null, ['answer-too-large']]);
  });

  it('are bounded in number, well before the values of an answer are', async () => {
    const { gm } = await newTable();
    await gm.post('/v1/characters', { ...SHEETS.classic, name: 'Rat', kind: 'npc' });
    await gm.post('/v1/encounters', { name: 'Cellar', combatants: [{ character: 'Rat', count: 40 }] });
    const ask = (count: number) => {
      const links = Array.from({ length: count }, (_, at) => `a${at}: characterNode { id }`).join(' ');
      const inner = `logIndexNode { encounter { combatants { ${links} } } }`;
      return gm.graphql(`{ currentEncounter { combatants { characterNode { ${inner} } } } }`);
    };
    expect((await ask(12)).errors).toBeUndefined();
    expect((await ask(13)).errors[0].message).toContain('may follow 20000 links');
  });

  it('leave no field that is described as an id without one', async () => {
    const ID =
      /^(The|Its) (ids? of (the|its) (member|character|encounter|roll|combatant|vehicle|sender)|combatants? )/;
    const fields = Object.values((await loadSchema()).getTypeMap())
      .filter(isObjectType)
      .flatMap((type) => Object.values(type.getFields()).map((field) => ({ type, field })))
      .filter(({ field }) => getNamedType(field.type).name === 'String' && ID.test(field.description ?? ''));
    const bare = fields.filter(
      ({ type, field }) => !['Node', 'Nodes'].some((suffix) => field.name + suffix in type.getFields()),
    );
    expect(fields.length).toBeGreaterThan(20);
    expect(bare.map(({ type, field }) => `${type.name}.${field.name}`)).toEqual([]);
  });
});
