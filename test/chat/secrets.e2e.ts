import { labels, newBrawl, newParty, refusal, say, suggestions } from './support';

const forTable = ({ publicText, moves }: Record<string, unknown>) => JSON.stringify({ publicText, moves });

it('keeps an unseen foe out of all that the table or a player gets', async () => {
  const { gm, player, spectator } = await newParty();
  await gm.post('/v1/characters', { name: 'Lurker', template: 'ogre', gear: [{ name: 'spear' }] });
  await say(player, 'open sheet');
  const shown: string[] = [];
  const snoop = async () => {
    for (const line of [
      'status',
      'moves',
      'party',
      'attack',
      'attack lurk',
      'lurk',
      'status lurk',
      'odds attack',
      'heal lurk',
    ])
      for (const api of [player, spectator]) shown.push((await api.send('post', '/v1/chat', { line })).text);
    for (const line of ['', 'attack ', 'attack l', 'status ', 'dodge as '])
      shown.push(...(await suggestions(player, line)));
  };

  for (const line of [
    'fight a bandit and hidden Lurker',
    'start Kestrel, Lurker',
    'status',
    'moves',
    'sheet Lurker',
    'odds attack Lurker',
  ]) {
    shown.push(forTable(await say(gm, line)));
  }
  await snoop();
  const lurkersTurn = await say(player, 'end turn');
  shown.push(JSON.stringify(lurkersTurn));
  await snoop();
  for (const line of [
    'status',
    'stealth vs 10',
    'odds stealth',
    'play Lurker',
    'sheet',
    'declare 2',
    'undo',
    'heal lurker fully',
  ])
    shown.push(forTable(await say(gm, line)));

  expect(shown.filter((text) => /lurker|spear/i.test(text))).toEqual([]);
  expect(lurkersTurn.moves).toEqual([]);
  expect(labels((await say(gm, 'status')).ownMoves)).toContain('Attack Kestrel with spear');
});

it('shows only the plain moves of a closed sheet, and all of an open one', async () => {
  const { gm, player, otherPlayer } = await newBrawl({ order: 'Wren' });
  const closed = await say(otherPlayer, 'sheet');

  expect(forTable(closed)).not.toMatch(/Mystic|conjuration|Spend|Declare/);
  expect(JSON.stringify(await say(player, 'status'))).not.toMatch(/Mystic/);
  expect(labels(closed.moves)).toEqual(
    expect.arrayContaining(['Attack Bandit 1 with dagger', 'End the turn']),
  );
  expect(labels(closed.ownMoves).join()).toMatch(/Cast /);

  const opened = await say(otherPlayer, 'open sheet');
  expect(labels(opened.moves).join()).toMatch(/Cast /);
  expect(labels((await say(gm, 'status')).moves)).not.toContain('End the encounter');
  expect(labels((await say(otherPlayer, 'close sheet')).moves)).toEqual(labels(closed.moves));
});

it('gives no buttons for a secret foe’s decision, or for a draft', async () => {
  const { gm, player } = await newBrawl({ foes: 'a secret bandit', order: 'Kestrel' });
  await gm.post('/v1/encounters/current/adjust', { combatant: 'Bandit 1', prompts: 'ask', reason: 'Wary' });
  expect(await say(player, 'attack bandit')).toMatchObject({ moves: [], ownMoves: [] });
  expect((await refusal(player, 'hmm')).detail).not.toMatch(/dodge/i);
  const deciding = await say(gm, 'status');
  expect([deciding.moves, labels(deciding.ownMoves)]).toEqual([[], expect.arrayContaining(['Dodge'])]);

  await say(gm, 'end fight');
  await gm.post('/v1/encounters', { name: 'Ambush', draft: true });
  const added = await say(gm, 'add a dragon');
  expect(added.text).toContain('Dragon 1');
  expect(forTable(added) + forTable(await say(gm, 'status'))).not.toMatch(/Dragon|Ambush|Start/);
  expect((await refusal(player, 'moves')).code).toBe('no-such-encounter');
});

it('keeps a secret roll out of the public line until it is revealed', async () => {
  const { gm, player } = await newParty();
  const secret = await say(gm, 'secret 7D # the trap');
  const blind = await say(player, 'blind search vs 10');

  expect([secret.text, secret.publicText]).toEqual([
    expect.stringContaining('the trap'),
    'Game master rolls in secret.',
  ]);
  expect(blind.rolls).toMatchObject([{ hidden: true, total: null }]);
  expect(blind.text + blind.publicText).not.toMatch(/success|failure/);

  await say(gm, 'reveal');
  expect((await player.get(`/v1/rolls/${blind.rolls[0].id}`)).hidden).toBe(false);
  expect((await player.get(`/v1/rolls/${secret.rolls[0].id}`)).hidden).toBe(true);
});
