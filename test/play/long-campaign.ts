import type { Json } from '../contract/requests';
import type { Table } from '../support/api';
import { housePowers } from './house-powers';
import { passDowntime } from './random-downtime';
import { RandomFight } from './random-fight';
import { type Part, RandomTable } from './random-table';
import { buildFleet, tendFleet } from './random-vehicles';

const MOVES = 60;
const FIGHTS_TO_PAUSE = 12;

/** Each set brings rules that the game otherwise lacks, so that every prompt and step comes up somewhere. */
function houseRulesFor({ id, combat }: Json): object[] {
  const luck = { luck: { name: 'luck', plural: 'luck', effect: 'luck' } };
  if (id === 'd4') return [{ points: { magic: null, mana: { name: 'mana', effect: 'spell' } } }];
  if (id === 'dnd6')
    return [{ points: { character: { effect: 'extra-die' } }, combat: { options: { scale: true } } }];
  const free = { turnOrder: { kind: 'free' }, options: { delay: true, drawing: true } };
  const wrestling = combat.turnOrder.tieBreakers[1];
  const restless = { turnOrder: { everyRound: true }, options: { delay: true, wrestling } };
  if (['quick', 'mini-six'].includes(id)) return [{ combat: free, penaltyFree: [] }];
  return [
    { combat: restless, penaltyFree: [], points: { hero: { name: 'hero point', effect: 'none' } } },
    ['classic', 'fantasy', 'space'].includes(id)
      ? { combat: free, injury: { kind: 'body-points' }, points: luck, stats: { luck: 3 } }
      : { combat: free },
  ];
}

/** Gives characters points to be asked about, other weapons than their templates', and a size. */
function dress(random: RandomTable, part: Part, { points }: Json): object {
  const { chance, game } = random;
  const weapons = Object.values<Json>(game.gear).filter(({ damage }) => damage);
  const ring = { name: 'ring', bonuses: [{ trait: Object.keys(game.attributes).sort()[0], bonus: '+1D' }] };
  const weapon = {
    name: chance.pick<Json>(weapons).name,
    stun: chance.oneIn(4),
    notes: `The ${part}'s own.`,
  };
  return {
    addGear: [weapon, ...(chance.oneIn(3) ? [ring] : [])],
    ...(game.points.character && { points: { character: points.character + 6 } }),
    scale: part === 'hero' ? 0 : chance.pick([0, 0, 3, -3]),
    open: part === 'ally',
  };
}

/** Plays a fight in vehicles and the time after it. They are then deleted, since the rules may change. */
async function playAboard(random: RandomTable): Promise<void> {
  const cast = await random.cast();
  const fleet = await buildFleet(random, cast);
  const fight = await RandomFight.start(random, cast, fleet);
  for (let move = 0; move < MOVES; move++) await fight.move();
  await fight.end();
  await tendFleet(random, cast, fleet);
  const { gm } = random.table;
  for (const { id } of (await gm.get('/v1/vehicles')).items) await gm.delete(`/v1/vehicles/${id}`);
}

/** What the table sees a fight wait for: the kind of prompt, and what it is about. A prompt of the unseen is not shown. */
function waitOf({ pending, combatants }: Json): string | undefined {
  if (!pending || combatants.some(({ id, unseen }: Json) => unseen && id === pending.combatant))
    return undefined;
  return [pending.kind, pending.purpose ?? (pending.protects ? 'ally' : [])].flat().join(' ');
}

/**
 * Plays fights and downtime under the game's own rules and then under house rules, and leaves a fight paused at each
 * prompt that comes up. Gives those fights' ids, by what they wait for.
 */
export async function playLongCampaign(table: Table, seed: number): Promise<Record<string, string>> {
  const random: RandomTable = await RandomTable.at(table, {
    seed,
    dress: (part, sheet) => dress(random, part, sheet),
  });
  const powers = housePowers(random.game);
  for (const houseRules of [{}, ...houseRulesFor(random.game).map((rules) => ({ ...rules, powers }))]) {
    // Wounds and points of one set of rules need not fit the next.
    for (const { id } of (await table.gm.get('/v1/characters')).items)
      await table.gm.delete(`/v1/characters/${id}`);
    await random.adopt(houseRules);
    const cast = await random.cast();
    const fight = await RandomFight.start(random, cast);
    for (let move = 0; move < MOVES; move++) await fight.move();
    await fight.end();
    for (let evening = 0; evening < 2; evening++) await passDowntime(random, cast);
    if (random.game.vehicles) await playAboard(random);
  }

  const paused: Record<string, string> = {};
  for (let tries = 0, misses = 0; tries < FIGHTS_TO_PAUSE && misses < 2; tries++) {
    const fight = await RandomFight.start(random, await random.cast());
    const isNew = () => waitOf(fight.encounter) !== undefined && !(waitOf(fight.encounter)! in paused);
    for (let move = 0; move < MOVES && !isNew(); move++) await fight.move();
    if (isNew()) paused[waitOf(fight.encounter)!] = fight.encounter.id;
    else await fight.end().then(() => misses++);
  }
  return paused;
}
