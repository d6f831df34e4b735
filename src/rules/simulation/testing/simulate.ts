import type { Description } from '../../sheets/creation/description';
import { accepted, gameOf, Table } from '../../sheets/testing/table';
import { playRange } from '../batch';
import { reportOn } from '../report';
import { setUp, type SimulationRequest } from '../setup';

export const SEED = [0x1f2e3d4c, 0x5b6a7988, -0x12345678, 0x0badcafe];

/** Ada, of the party, and Brute, an enemy, each made from one of the game's templates. */
export function duel(
  ruleset: string,
  ada: Partial<Description> = {},
  brute: Partial<Description> = {},
  houseRules: Record<string, unknown> = {},
) {
  const game = gameOf(ruleset, houseRules);
  const templateFor = (kind: string) =>
    Object.keys(game.templates).find((id) => game.templates[id]?.kind === kind);
  return new Table(
    game,
    { name: 'Ada', kind: 'pc', template: templateFor('pc'), ...ada },
    { name: 'Brute', kind: 'npc', template: templateFor('npc'), ...brute },
  );
}

export const lineUp = (table: Table) => [...table.characters.keys()].map((character) => ({ character }));

export function setupOf(table: Table, request: SimulationRequest = {}) {
  const combatants = request.encounter === undefined ? lineUp(table) : undefined;
  return accepted(setUp(table.scene(), { combatants, ...request }));
}

export function simulate(table: Table, fights: number, request: SimulationRequest = {}) {
  const setup = setupOf(table, request);
  return reportOn(setup, playRange(setup, { seed: SEED, first: 0, fights }));
}
