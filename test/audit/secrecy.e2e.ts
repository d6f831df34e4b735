import { DOWNTIME_RULES } from '../../src/rules/commands/downtime/index';
import { ENCOUNTER_RULES } from '../../src/rules/commands/encounter';
import { builtInRuleset } from '../../src/rules/rulesets';
import { sweep, SWEEP_SEED, SWEEP_TIMEOUT } from '../../src/rules/testing/sweep';
import type { Json } from '../contract/requests';
import { housePowers } from '../play/house-powers';
import { passDowntime } from '../play/random-downtime';
import { describedPower, on } from '../play/random-effects';
import { RandomFight } from '../play/random-fight';
import { type Cast, type Part, PARTS, PLAYABLE, RandomTable } from '../play/random-table';
import { buildFleet, DRIVERS, tendFleet } from '../play/random-vehicles';
import { type Api, type MemberApi, newTable } from '../support/api';
import { contract } from '../support/contract';
import { verifiedLog } from '../support/log';
import {
  HIDDEN_WORDS,
  markedEffect,
  markedLists,
  markedNames,
  markedSheet,
  markedVehicle,
  markersHiddenFrom,
  SHOWN_IN_PLAY,
  SHOWN_OF_VEHICLES,
  spoilsMarkers,
  withoutLists,
} from './markers';
import { sharedReceipt, snoop, type Subjects } from './snoop';
import { bodiesOf, exportOf } from './support';

const MOVES = sweep(45);

const SLOW_SHOTS = {
  combat: { options: { delay: true } },
  gear: { heirloom: { name: 'heirloom', damage: '4D', loading: 1 } },
};

/** House rules bring held actions and loading to some games, and Body Points to another. */
const HOUSE_RULES: Record<string, object> = {
  adventure: SLOW_SHOTS,
  fantasy: SLOW_SHOTS,
  legend: SLOW_SHOTS,
  space: { injury: { kind: 'body-points' } },
};

/** What has happened in some game, of the things that random play could miss. */
const happened = new Set<string>();

/** Gives a marked effect in a fight. It is then ended, taken back, or left to wear off. */
async function markInFight(random: RandomTable, fight: RandomFight, cast: Cast) {
  const { chance, table } = random;
  const part = chance.pick(PARTS);
  const sheet = cast[part];
  const lasts = chance.pick([{ rounds: 1 }, { untilTurnOf: sheet.id }]);
  const given = await random.send(table.gm, on(sheet, 'effects'), {
    ...markedEffect(part, 'brief'),
    ...lasts,
  });
  if (!given) return;
  const end = () => random.send(table.gm, on(sheet, `effects/${given.effect.name}`), {}, 'delete');
  const undo = () => random.send(table.gm, `${fight.path}/undo`);
  // A player character's use of an option is said aloud.
  const use = async () =>
    !sheet.owner && random.send(table.gm, on(sheet, 'uses'), { option: markedNames(part).option });
  for (const deed of chance.pick([[], [use], [end], [undo], [end, undo]]))
    if (await deed()) happened.add(`a marked ${deed.name}`);
  await fight.refresh();
}

/** Puts marked gear away, or changes a marked number by nearly as much as it is, and takes that back. */
async function changeAndUndo(random: RandomTable, fight: RandomFight, cast: Cast) {
  const { chance, table } = random;
  const part = chance.pick(PARTS);
  const adjust = (change: object) =>
    random.send(table.gm, `${fight.path}/adjust`, {
      combatant: cast[part].id,
      reason: 'a ruling',
      ...change,
    });
  const loss = () => adjust({ points: { character: 1 } });
  const injury = () => adjust({ hitPoints: 1 });
  const item = () =>
    random.send(table.gm, on(cast[part], 'equip'), { gear: markedNames(part).gear, equipped: false });
  const change = chance.pick([loss, injury, item]);
  if ((await change()) && (await random.send(table.gm, `${fight.path}/undo`)))
    happened.add(`a marked ${change.name}`);
  await fight.refresh();
}

/** Marked vehicles, after a time between fights. */
async function markedFleet(random: RandomTable, cast: Cast) {
  const fleet = await buildFleet(random, cast, markedVehicle);
  for (const part of DRIVERS) {
    const { name } = markedEffect(part, 'vehicleEffect');
    await random.table.gm.post(`/v1/vehicles/${fleet[part].id}/effects`, { name, modifiers: [] });
  }
  await tendFleet(random, cast, fleet);
  return fleet;
}

/** Notes the commands in a log, and what they did with effects, options and powers. */
function noteHappenings(bodies: Json[]) {
  const marked = bodies
    .flatMap(({ events }) => events)
    .flatMap(({ type, effect }) =>
      type === 'effect-added' && effect.name.endsWith('brief') ? effect.id : [],
    );
  for (const { kind, command, events } of bodies) {
    const isCast = kind.endsWith('-cast');
    const found = {
      [kind]: true,
      'a marked expiry':
        kind === 'encounter-end-turn' &&
        events.some(({ effect, to }: Json) => to === 'ended' && marked.includes(effect)),
      'an option on a roll': command.using,
      'a hero point': command.heroPoints,
      'a described power': isCast && typeof command.power === 'object',
      'several targets': isCast && command.targets?.length > 1,
      'a named defense': isCast && command.defense,
    };
    for (const [what, did] of Object.entries(found)) if (did) happened.add(what);
  }
}

/** Plays a campaign of marked sheets at random, and leaves its fight at a pause if one comes. */
async function playMarked(ruleset: string, seed: number, aboard: boolean) {
  const game = builtInRuleset(ruleset);
  const { options, powers } = markedLists(game);
  const table = await newTable({
    ruleset,
    houseRules: { ...HOUSE_RULES[ruleset], options, powers: { ...powers, ...housePowers(game) } },
    allowSeeds: true,
    allowRealDice: true,
  });
  const { gm, player, spectator } = table;
  const heard = new Map<Api, string[]>();
  const hear = (member: Api, text: string) => heard.set(member, [...(heard.get(member) ?? []), text]);
  const random: RandomTable = await RandomTable.at(table, {
    seed,
    seededDice: true,
    dress: (part, sheet) => markedSheet(random.game, part, sheet),
    avoids: spoilsMarkers,
    onAnswer: (member, _path, text) => hear(member, text),
  });
  const cast = await random.cast();

  for (const part of PARTS) {
    const { option, lesson } = markedNames(part);
    await gm.post(on(cast[part], 'effects'), { ...markedEffect(part, 'early'), minutes: 5 });
    await random.send(gm, on(cast[part], 'options'), { name: option });
    await random.send(gm, on(cast[part], 'powers'), { name: lesson });
  }
  await gm.post(on(cast.foe, 'uses'), { option: markedNames('foe').option });
  const power = describedPower(random);
  if (power) await random.send(gm, on(cast.ally, 'cast'), { power, targets: [cast.hero.name] });
  await passDowntime(random, cast);
  const dice = ruleset === 'd4' ? 'd6' : '3D';
  await gm.post('/v1/rolls', {
    dice,
    visibility: 'blind',
    label: HIDDEN_WORDS.blind,
    seed: HIDDEN_WORDS.blind,
  });
  await player.post('/v1/rolls', { dice, visibility: 'private', label: HIDDEN_WORDS.player, seed: 'mine' });
  await gm.post(`/v1/characters/${cast.foe.id}/awards`, {
    points: { [Object.keys(random.game.points)[0]!]: 1 },
    reason: HIDDEN_WORDS.blind,
  });

  const fleet = aboard ? await markedFleet(random, cast) : undefined;
  const fight = await RandomFight.start(random, cast, fleet);
  for (let move = 0; move < MOVES || (move < 2 * MOVES && !fight.encounter.pending); move++) {
    if (move % 8 === 0) await markInFight(random, fight, cast);
    if (move % 8 === 4) await changeAndUndo(random, fight, cast);
    await fight.move(10);
    if (fight.encounter.pending) hear(spectator, JSON.stringify(await spectator.get(fight.path)));
  }
  return { table, random, cast, fleet, fight, heard };
}

/** Every character and the fight, with a few of the entries and rolls that are hidden. */
async function subjectsOf({
  table,
  random,
  cast,
  fleet,
  fight,
}: Awaited<ReturnType<typeof playMarked>>): Promise<Subjects> {
  const bodies = bodiesOf(await exportOf(table.gm));
  const hidden = bodies.flatMap((body, index) => (body.visibility === 'public' ? [] : { ...body, index }));
  const rolled = hidden.filter(({ rolls }) => rolls.length > 0);
  const some = (entries: Json[]) => [random.chance.pick(entries), entries.at(-1)];
  const { effects } = await table.gm.get(`/v1/characters/${cast.shade.id}`);
  return {
    size: bodies.length,
    ids: {
      characters: [cast.ally.id, cast.shade.name],
      vehicles: fleet ? [fleet.foe.id, fleet.shade.name] : [],
      encounters: [fight.encounter.id],
      members: [table.gm.id],
      rolls: some(rolled).map(({ index, tag }) => `${index}-0-${tag}`),
      entries: some(hidden).map(({ index }) => index),
    },
    combatants: [cast.hero.id, (fleet?.foe ?? cast.ally).id, (fleet ?? cast).shade.id],
    effects: [effects[0]?.id ?? 'nothing'],
  };
}

/** A cursor is made from an entry's index, so in a log of some 70 entries it looks like a marked number. */
const CURSORS = /(?:cursor":"|cursor=)\d+/gi;

const leaksIn = (seen: Iterable<[string, string]>, markers: RegExp) =>
  [...seen].flatMap(([request, text]) =>
    [...new Set(withoutLists(text).replace(CURSORS, '').match(markers))].map(
      (found) => `${found} in ${request}`,
    ),
  );

/** Between them, these games have every rule of vehicles. */
const WITH_VEHICLES = ['space', 'fantasy', 'mini-six'];
const PLAYS = [...PLAYABLE.map(({ id }) => [id, 'on foot']), ...WITH_VEHICLES.map((id) => [id, 'aboard'])];

it.each(PLAYS.map(([id, how], at) => [id, how, at]))(
  'shows no marker of %s, played %s, to a player, a spectator or a share link',
  async (ruleset, how, at) => {
    const played = await playMarked(ruleset, 100 * SWEEP_SEED + at, how === 'aboard');
    const { gm, player, otherPlayer, spectator } = played.table;
    const subjects = await subjectsOf(played);
    const { index } = (
      await gm.get('/v1/log/entries?kind=encounter-attack&order=newest&limit=200')
    ).items.find(({ visibility }: Json) => visibility === 'public') ?? { index: 0 };
    const link = await sharedReceipt(gm, await gm.post(`/v1/log/entries/${index}/share`));
    const viewers: [MemberApi, Part | undefined, Map<string, string>][] = [
      [player, 'hero', await snoop(player, subjects)],
      // The second player can ask nothing that the first cannot.
      [otherPlayer, 'ally', new Map()],
      [spectator, undefined, (await snoop(spectator, subjects)).set('the game master’s link', link)],
    ];
    await played.fight.end();
    const log = await verifiedLog(gm, { replay: true });
    noteHappenings(log.map(({ body }) => body));
    const revealed = log.flatMap(({ body }) => body.reveals);

    for (const [viewer, own, seen] of viewers) {
      seen
        .set('answers', (played.heard.get(viewer) ?? []).join('\n'))
        .set('the last export', await exportOf(viewer));
      const mayRead = ({ leaf, body }: Json) =>
        !leaf.hidden ||
        revealed.includes(leaf.index) ||
        (body.visibility === 'private' && body.actor === viewer.id);
      const salts = log.filter((entry) => !mayRead(entry)).map(({ body }) => body.salt);

      expect(leaksIn(seen, markersHiddenFrom(own))).toEqual([]);
      expect(leaksIn(seen, new RegExp(salts.join('|'), 'g'))).toEqual([]);
    }

    // The same search finds every part's markers in what the game master gets.
    const found = withoutLists(await exportOf(gm))
      .match(markersHiddenFrom(undefined))!
      .join();
    for (const part of PARTS) {
      for (const field of ['weaponnotes', 'effect', 'early', 'option', 'detail', 'power'])
        expect(found).toContain(part + field);
    }
    expect(found).toMatch(/\+861\b.*\+862\b|\+862\b.*\+861\b/);
    expect(found).toMatch(/flat\W+861\b/);
    expect(found).toMatch(/\b7\d{5}\b/);
    for (const field of played.fleet ? ['notes', 'weaponnotes', 'bonus', 'effect'] : [])
      expect(found).toContain(`foevehicle${field}`);
  },
  SWEEP_TIMEOUT,
);

it('has sent every command of a fight, over all the games', () => {
  const unsent = Object.values(ENCOUNTER_RULES).filter(({ kind }) => !happened.has(kind));

  expect(unsent.map(({ kind }) => kind)).toEqual([]);
});

it('has sent every command of the time between fights', () => {
  expect(DOWNTIME_RULES.map(({ kind }) => kind).filter((kind) => !happened.has(kind))).toEqual([]);
});

it('has sent every command for a vehicle between fights', () => {
  const deeds = ['create', 'effect-add', 'effect-end', 'damage', 'repair', 'jump'];

  expect(deeds.filter((deed) => !happened.has(`vehicle-${deed}`))).toEqual([]);
});

it('has played effects, options and powers in every way, over all the games', () => {
  const ways = [
    ...['effect-add', 'effect-end', 'option-use', 'option-buy', 'power-learn', 'cast'].map(
      (kind) => `character-${kind}`,
    ),
    ...['end', 'undo', 'use', 'expiry', 'loss', 'injury', 'item'].map((deed) => `a marked ${deed}`),
    ...['an option on a roll', 'a hero point', 'a described power', 'several targets', 'a named defense'],
  ];

  expect(ways.filter((way) => !happened.has(way))).toEqual([]);
});

it('has a marker in every field of a sheet that play does not show', async () => {
  const { schemas } = (await contract()).document.components;
  const { gm } = await newTable();
  const sheet = await gm.post('/v1/characters', { name: 'Kestrel', template: 'explorer' });
  const marked = markedSheet(await gm.get('/v1/campaign/ruleset'), 'hero', sheet);
  const covered = [...SHOWN_IN_PLAY, ...[marked, ...marked.addGear].flatMap((fields) => Object.keys(fields))];
  const fields = [schemas.CharacterChangesInput, schemas.GearInput].flatMap(({ properties }) =>
    Object.keys(properties),
  );

  expect(fields.filter((field) => !covered.includes(field))).toEqual([]);
});

it('has a marker in every field of a vehicle that play does not show', async () => {
  const { schemas } = (await contract()).document.components;
  const marked = markedVehicle('hero');
  const covered = [
    ...SHOWN_IN_PLAY,
    ...SHOWN_OF_VEHICLES,
    ...[marked, ...marked.weapons].flatMap(Object.keys),
  ];
  const fields = [schemas.VehicleChangesInput, schemas.MountedWeaponInput].flatMap(({ properties }) =>
    Object.keys(properties),
  );

  expect(fields.filter((field) => !covered.includes(field))).toEqual([]);
});
