import { isSameJson } from '../../kernel/objects';
import type { Ruleset } from '../../rulesets/ruleset';
import type { CrewStation } from '../state/seat';
import { Arena, type Command, type Craft, type Fighter, fighter } from './arena';
import { craft, LASER } from './craft';

type Below = (bound: number) => number;

/** The game master's own doings with vehicles. `ANY` stands for a combatant that is picked at random. */
export const ANY = 'anyone';

export const CRAFT_MEDDLING: [Command, object][] = [
  ['adjust', { aboard: ANY }],
  ['adjust', { aboard: ANY, station: 'pilot' }],
  ['adjust', { aboard: ANY, station: 'gunner' }],
  ['adjust', { aboard: ANY, station: 'draft' }],
  ['adjust', { aboard: null }],
  ['adjust', { speed: 'cruising' }],
  ['adjust', { inControl: false }],
  ['adjust', { wound: 'severe' }],
  ['harm', { damage: { total: 25 } }],
  ['join', { character: undefined, vehicle: ANY, speed: 'cruising' }],
  ['join', { mount: ANY }],
  ['chase', { combatant: undefined, target: ANY, range: 'short' }],
  ['board', { combatant: undefined, mount: ANY }],
  ['board', { vehicle: ANY }],
  ['drive', { combatant: undefined }],
  ['drive', { combatant: undefined, stunt: 'fast 90', terrain: 5 }],
  ['attack', { target: ANY, guns: 2, targets: undefined }],
  ['attack', { target: ANY, arc: 'aft', cover: 25, targets: undefined }],
];

/** Puts most of the fighters in two or three vehicles, and perhaps one on a mount. */
export function withCraft(game: Ruleset, fighters: readonly Fighter[], below: Below): (Fighter | Craft)[] {
  const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)]!;
  const { shields, tractor, teams, moveInDice } = game.vehicles!;
  const animal = (name: string, side: string): Fighter =>
    fighter(name, {}, { kind: 'npc', scale: 3, side, secret: below(6) === 0 });
  const [rider, ...others] = below(3) === 0 ? fighters : [undefined, ...fighters];
  const animals = rider ? [{ ...rider, mount: 'Steed' }, animal('Steed', 'party')] : [];

  const vehicles = (['pc', 'npc'] as const).flatMap((kind, at): (Fighter | Craft)[] => {
    const side = kind === 'pc' ? 'party' : 'enemies';
    const stations: CrewStation[] = ['pilot', pick(['gunner', 'passenger']), shields ? 'shields' : 'gunner'];
    const crew = others
      .filter((one) => one?.kind === kind && below(6) > 0)
      .map((one, seat) => [one!.name, stations[seat]!]);
    const isDrawn = teams !== undefined && below(2) === 0;
    const vehicle = craft(`Craft ${at}`, Object.fromEntries(crew), {
      ...{ side, scale: pick([0, 0, 2]), toughness: pick(['2D', '4D']), maneuverability: pick(['0', '1D']) },
      move: moveInDice ? '2D' : pick([20, 90]),
      class: pick(['motor', 'aircraft']),
      enclosed: below(3) === 0,
      speed: pick(['stopped', 'cruising', 'cruising']),
      secret: below(4) === 0,
      weapons: [
        { ...LASER, quantity: 2, ...pick([{}, { blast: [3, 8] }, { every: 2 }]) },
        ...(tractor && below(2) === 0 ? [{ name: 'tractor beam', damage: '5D' }] : []),
      ],
      ...(shields && { shields: '1D+1', arcs: { fore: '1D' } }),
      ...(isDrawn && { drawn: 0.5, team: [`Ox ${at}`] }),
    });
    return isDrawn ? [vehicle, animal(`Ox ${at}`, side)] : [vehicle];
  });
  const lurker =
    below(4) === 0 ? [craft('Lurker', {}, { unseen: true, ...(moveInDice && { move: '1D' }) })] : [];
  return [...animals, ...others.flatMap((one) => one ?? []), ...vehicles, ...lurker];
}

/** What must hold of seats and of motion between any two commands. */
export function checkCraft({ encounter, characters }: Arena): void {
  const byId = new Map(encounter.combatants.map((one) => [one.id, one]));
  for (const { id, aboard, motion, unseen } of encounter.combatants) {
    if (motion?.chase && !byId.has(motion.chase.quarry))
      throw new Error(`${id} chases someone who has left.`);
    if (!aboard) continue;
    const carrier = byId.get(aboard.carrier);
    if (!carrier?.motion) throw new Error(`${id} is aboard something that is not there.`);
    if (carrier.unseen !== unseen) throw new Error(`Only one of ${id} and its carrier is seen.`);
    if (Boolean(characters.get(carrier.id)!.vehicle) === (aboard.station === 'rider'))
      throw new Error(`${id} is in the wrong kind of seat.`);
    const rivals = encounter.combatants.filter((one) => one.id !== id && isSameJson(one.aboard, aboard));
    if (['pilot', 'shields', 'rider'].includes(aboard.station) && rivals.length > 0)
      throw new Error(`Two hold ${id}'s station.`);
  }
}
