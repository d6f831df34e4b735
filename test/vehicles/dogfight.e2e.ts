import { entered, FIGHT, refused, send } from '../encounters/fight';
import { MemberApi, newTable } from '../support/api';
import { verifiedLog } from '../support/log';

const ATTRIBUTES = ['Agility', 'Strength', 'Mechanical', 'Knowledge', 'Perception', 'Technical'];
const SPACER = { attributes: ATTRIBUTES.map((name) => ({ name, rating: '3D' })), freeform: true };

/** Three players crew the freighter Heron. Two copies of a fighter, each with its pilot, lie in wait. */
async function ambush() {
  const table = await newTable({ ruleset: 'space', allowRealDice: true, allowSeeds: true });
  const { gm, player: pilot, otherPlayer: gunner } = table;
  const { id, key } = await gm.post('/v1/members', { name: 'Cedar', role: 'player' });
  const engineer = new MemberApi(id, key, gm.url);
  for (const [name, owner] of Object.entries({ Kestrel: pilot, Wren: gunner, Tern: engineer }))
    await gm.post('/v1/characters', { ...SPACER, name, kind: 'pc', owner: owner.id });
  await gm.post('/v1/characters', { ...SPACER, name: 'Pirate', kind: 'npc' });
  await gm.post('/v1/vehicles', { name: 'Heron', template: 'light freighter', owner: pilot.id, open: true });
  await gm.post('/v1/vehicles', { name: 'Raider', template: 'in-system defender' });
  const crew = [
    { character: 'Kestrel', station: 'pilot' },
    { character: 'Wren', station: 'gunner' },
    { character: 'Tern', station: 'shields' },
  ];
  await gm.post('/v1/encounters', {
    combatants: [
      { vehicle: 'Heron', crew, speed: 'cruising' },
      { vehicle: 'Raider', crew: [{ character: 'Pirate', station: 'pilot' }], count: 2, speed: 'cruising' },
    ],
  });
  await send(gm, 'start', { order: ['Tern', 'Pirate 1', 'Pirate 2', 'Wren', 'Kestrel'] });
  return { ...table, pilot, gunner, engineer };
}

const offersTo = async (member) => (await member.get(FIGHT)).available.map(({ command }) => command);
const named = ({ combatants }, name) => combatants.find((one) => one.name === name);

it('flies a freighter with three players against two fighters, repairs it, and replays', async () => {
  const { gm, pilot, gunner, engineer, spectator } = await ambush();

  expect(await offersTo(engineer)).toContain('shields');
  expect(await offersTo(engineer)).not.toContain('drive');
  expect((await refused(engineer, 'drive')).code).toBe('wrong-station');
  const raised = await send(engineer, 'shields', {
    arcs: { aft: '1D' },
    entered: entered({ shields: [5, 5, 5] }),
  });
  expect(named(raised.encounter, 'Heron').vehicle.arcs).toEqual({ aft: '1D' });
  await send(engineer, 'end-turn');

  // The first shot is put to the pilot, who dodges it.
  const fromBehind = { target: 'Heron', arc: 'aft' };
  const piloting = [5, 5, 5, 5];
  const shot = await send(gm, 'attack', { ...fromBehind, entered: entered({ piloting }) });
  expect(shot.encounter.pending).toMatchObject({ kind: 'defense', member: pilot.id });
  expect((await refused(gunner, 'respond', { choice: 'dodge' })).status).toBe(403);
  const dodged = await send(pilot, 'respond', {
    choice: 'dodge',
    entered: entered({ defense: [4, 4, 4], attack: [2, 2, 2] }),
  });
  expect(dodged.text).toContain('A miss (6 against 12).');
  await send(gm, 'end-turn');

  // The second comes through the standing dodge and the shields. The seed rolls for those aboard.
  const hit = await send(gm, 'attack', {
    ...fromBehind,
    seed: 'aboard',
    entered: entered({ piloting, attack: [5, 5, 5], damage: [4, 4, 4], deflection: [2], resistance: [2, 2] }),
  });
  expect(hit.text).toContain('Heron is lightly damaged (10 against 4). Heron loses 1 level of top speed.');
  expect(hit.text).toContain("Heron's shields are overloaded, and drop.");
  await send(gm, 'end-turn');

  // The gunner is asked for a point, and it wrecks the first fighter.
  const fired = await send(gunner, 'attack', {
    target: 'Raider 1',
    entered: entered({ attack: [5, 5, 5], damage: [5, 6, 6], resistance: [2] }),
  });
  expect(fired.encounter.pending).toMatchObject({ kind: 'boost', purpose: 'damage', member: gunner.id });
  const wrecked = await send(gunner, 'respond', { choice: 'character-point', seed: 'point' });
  expect(wrecked.text).toContain('Pirate 1 is incapacitated (19 against 8).');
  expect(named(await spectator.get(FIGHT), 'Raider 1').health.wound).toBe('destroyed');
  await send(gunner, 'end-turn');

  expect(await offersTo(pilot)).toEqual(expect.arrayContaining(['drive', 'chase', 'ram', 'disembark']));
  const fled = await send(pilot, 'chase', { target: 'Raider 2', flee: true, range: 'long', seed: 'run' });
  expect(fled.text).toContain('Raider 2 closes on Heron, to medium range.');
  await send(gm, 'end', { removeCopies: true });
  expect((await gm.get('/v1/vehicles')).items.map(({ name }) => name)).toEqual(['Heron', 'Raider']);

  const repair = await engineer.post('/v1/vehicles/Heron/repair', { character: 'Tern', faces: [5, 5, 5] });
  expect(repair).toMatchObject({ success: true, vehicle: { health: { wound: 'healthy', damaged: {} } } });
  const jump = await pilot.post('/v1/vehicles/Heron/jump', {
    character: 'Kestrel',
    distance: 'same sector',
    faces: [5, 5, 5],
    seed: 'home',
  });
  expect([repair.minutes, jump.outcome, jump.minutes]).toEqual([60, 'arrives', 6 * 24 * 60]);
  expect(jump.clock - repair.clock).toBeCloseTo(jump.minutes);

  const kinds = (await verifiedLog(gm, { replay: true })).map(({ body }) => body.kind);
  expect(kinds.slice(-2)).toEqual(['vehicle-repair', 'vehicle-jump']);
});
