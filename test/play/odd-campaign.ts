import type { Table } from '../support/api';
import { RandomTable } from './random-table';

/**
 * Sends what random play does not: requests about members and imports, and those at the edges of the rules, where
 * corrections fall. A release may refuse some of them. The campaign must be `classic`.
 */
export async function playOddCampaign(table: Table): Promise<void> {
  const { gm, player, otherPlayer } = table;
  const random = await RandomTable.at(table, { seed: 1 });
  const create = (name: string, more: object, by = gm) =>
    random.send(by, '/v1/characters', { name, template: 'explorer', ...more });
  const edit = (name: string, changes: object, by = gm) =>
    random.send(by, `/v1/characters/${name}`, changes, 'patch');
  const deed = (path: string, body: object, by = gm) => random.send(by, `/v1/characters/${path}`, body);
  const command = (name: string, body: object = {}, by = gm) =>
    random.send(by, `/v1/encounters/current/${name}`, body);
  const fight = async (...order: string[]) => {
    await gm.post('/v1/encounters', {
      prompts: 'ask',
      combatants: order.map((character) => ({ character })),
    });
    await command('start', { order });
  };

  await create('Kestrel', { owner: player.id, externalId: 'vtt:7', health: { wound: 'wounded' } });
  await create('vtt:7', {}, otherPlayer);
  await deed('vtt:7/awards', { points: { character: 3 } });
  const ring = { name: 'ring', bonuses: [{ trait: 'dodge', bonus: '+50D' }] };
  await create(
    'Magpie',
    { gear: [ring, { name: 'spoon', damage: '100D' }], externalId: 'Ogre' },
    otherPlayer,
  );
  await create('Ogre', { kind: 'npc', gear: [{ name: 'maul', damage: '+3D', notes: 'Cursed.' }] });
  await deed('Ogre/checks', { trait: 'search' });
  await edit('Magpie', { name: 'Jackdaw', open: true }, otherPlayer);
  await create('Seer', { freeform: true, points: { character: 90 } });
  await deed('Seer/advancements', { trait: 'Extranormal' });
  await deed('Seer/advancements', { trait: 'firearms: pistols' });
  await edit('Seer', { specializations: [{ skill: 'search', name: 'tombs', rating: '6D' }], funds: '3D' });
  await deed('Seer/advancements', { trait: 'search: tombs' });
  await deed('Seer/advancements', { trait: 'piloting' });
  await gm.post('/v1/characters/import', { text: 'Thug: Reflexes 2D, brawling 3D, Physique 3D. Move: 10.' });

  // The weapon of a paused attack is taken off the sheet while its wielder is away.
  await fight('Ogre', 'Kestrel');
  await command('attack', { target: 'Kestrel', modifiers: [{ value: '+9D', reason: 'rage' }] });
  await command('leave', { combatant: 'Ogre' });
  await edit('Ogre', { gear: [{ name: 'dagger' }] });
  await command('undo');
  for (let answers = 0; answers < 5; answers++) await command('respond', { choice: 'none' });
  await command('adjust', {
    combatant: 'Kestrel',
    wound: 'wounded',
    active: true,
    conditions: [],
    reason: 'a herb',
  });
  await command('act', { action: 'heal', trait: 'scholar' }, player);
  await command('end');
  for (let day = 0; day < 4; day++) await deed('Kestrel/rest', { days: 1 }, player);

  await edit('Kestrel', { health: { wound: 'incapacitated' } });
  await deed('Kestrel/heal', { wound: 'healthy' });
  await edit('Seer', {
    addGear: [{ name: 'dart', damage: '+1D', thrown: true, melee: true }],
    inHand: 'dart',
  });
  await fight('Seer', 'Thug');
  await command('declare', { actions: 2 });
  await command('attack', { target: 'Thug', range: 'short', defense: 'none', modifiers: [{ value: '+3D' }] });
  for (let answers = 0; answers < 3; answers++) await command('respond', { choice: 'none' });
  await command('act', { action: 'pick-up' });
  await command('end');
  await edit('Thug', { health: { wound: 'healthy', conditions: [] } });

  const luck = { name: 'luck', plural: 'luck', effect: 'luck' };
  const points = {
    luck,
    magic: { name: 'magic', effect: 'spell' },
    evil: { name: 'evil point', effect: 'corruption' },
  };
  await random.adopt({ injury: { kind: 'body-points' }, points, stats: { luck: 3, magic: 3 } });
  await create('Rook', { owner: player.id });
  await deed('Rook/checks', { trait: 'search', luck: true }, player);
  await deed('Rook/checks', { trait: 'willpower', spell: true, difficulty: 10 }, player);
  await deed('Rook/damage', { damage: { total: 20 }, luck: true }, player);
  await deed('Rook/heal', { hitPoints: 1 });
  await deed('Rook/awards', { points: { evil: 9 } });
  await gm.delete('/v1/characters/Rook');
  await create('Brute', { kind: 'npc', freeform: true, stats: { hitPoints: 30 }, health: { hitPoints: 8 } });
  await deed('Brute/damage', { damage: { total: 1 }, resistance: { total: 0 } });
  await deed('Seer/damage', { damage: { total: 9 }, resistance: { total: 0 } });
  await fight('Brute', 'Kestrel');
  await command('attack', { target: 'Kestrel', allOut: true, range: 'short', defense: 'dodge' });
  await command('end');

  // A point is spent on a roll, taken back together with a ruling made before it, and spent again.
  await fight('Kestrel', 'Brute');
  const buyDie = () => command('respond', { choice: 'character-point' }, player);
  const adjust = (combatant: string, changes: object) =>
    command('adjust', { combatant, reason: 'a ruling', ...changes });
  await adjust('Kestrel', { hitPoints: 15, conditions: [], points: { character: 1 }, active: true });
  await command('attack', { target: 'Brute', calledShot: 'heart', cover: 75 }, player);
  await command('respond', { choice: 'none' });
  await adjust('Brute', { side: 'rivals' });
  await buyDie();
  await command('undo');
  await buyDie();
  await command('end');

  // The dying spend a point on a roll that was made in a blind entry, and then on one that leads to secret dice.
  await random.adopt({ injury: { kind: 'body-points' }, combat: { turnOrder: { everyRound: true } } });
  const dying = { hitPoints: 1, deathRolls: 900, points: { character: 1 } };
  for (const [name, isBlind] of [
    ['Lark', true],
    ['Wren', false],
  ] as const) {
    await create(name, { owner: player.id });
    await create(`${name}'s foe`, { kind: 'npc', freeform: true });
    await gm.post('/v1/encounters', { combatants: [{ character: name }, { character: `${name}'s foe` }] });
    await command('start');
    await adjust(name, dying);
    await adjust(`${name}'s foe`, { active: false, ...(isBlind && { points: { character: 2 } }) });
    if (!isBlind) await command('join', { character: 'Thug', secret: true });
    await buyDie();
    await command('end');
  }

  await gm.with({ 'Act-As': 'Birch' }).post('/v1/checks', { dice: '2D', difficulty: 'Easy', seed: 'chosen' });
  await gm.post('/v1/members', { name: 'Cedar', externalId: 'chat:3' });
  await gm.patch('/v1/members/chat:3', { role: 'gm' });
  await gm.post('/v1/members/Cedar/key');
  await gm.delete('/v1/members/Cedar');
  await gm.patch('/v1/campaign', { name: 'Odds and ends' });
}
