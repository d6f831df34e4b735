import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { LogReader } from '../../platform/ledger/log-reader';
import { accepted } from '../../platform/problems/problem';
import { randomHex } from '../../platform/runtime/random';
import type { EntrantBody } from '../../rules/combat/commands/entrant-body';
import { isRefusal } from '../../rules/kernel/refusal';
import { findCharacter } from '../../rules/sheets/find-character';
import type { Sheet } from '../../rules/sheets/sheet';
import { reportOn, tellReport } from '../../rules/simulation/report';
import { companionsIn, setUp, type SimulationScene } from '../../rules/simulation/setup';
import { CharactersRepository } from '../characters/characters.repository';
import { EncounterReader } from '../encounters/encounter-reader';
import { type EntrantInput, surprisedNames } from '../encounters/encounter.input';
import { SimulationPool } from './simulation-pool';
import { DEFAULT_FIGHTS, DEFAULT_SECONDS, type SimulationInput, type SimulationView } from './simulation.dto';

@Injectable()
export class SimulationsService {
  constructor(
    private readonly pool: SimulationPool,
    private readonly encounters: EncounterReader,
    private readonly characters: CharactersRepository,
    private readonly log: LogReader,
  ) {}

  simulate(caller: Caller, input: SimulationInput, isAbandoned: () => boolean): Promise<SimulationView> {
    const { fights = DEFAULT_FIGHTS, seed = randomHex(8), timeLimit: seconds = DEFAULT_SECONDS } = input;
    return this.pool.admit(caller.campaignId, async () => {
      const request = {
        ...input,
        combatants: input.combatants?.map(withCopies),
        surprised: input.surprised === undefined ? undefined : surprisedNames(input.surprised),
      };
      const setup = accepted(setUp(await this.sceneFor(caller, input), request));
      const tally = await this.pool.run({ setup, seed: wordsOf(seed), fights, seconds, isAbandoned });
      const report = reportOn(setup, tally);
      return {
        text: tellReport(report, fights),
        publicText: 'The game master tries out a fight.',
        ruleset: setup.ruleset.id,
        seed,
        requested: fights,
        timedOut: report.fights < fights,
        ...report,
      };
    });
  }

  private async sceneFor(
    caller: Caller,
    { encounter: id, combatants = [] }: SimulationInput,
  ): Promise<SimulationScene> {
    const { actor } = caller;
    if (id !== undefined) {
      const { encounter, scene } = await this.encounters.one(caller, id);
      return { ...scene, actor, encounters: new Map([[encounter.id, encounter]]) };
    }
    const { ruleset, size } = await this.log.head(caller.campaignId);
    const characters = new Map<string, Sheet>();
    const load = async (typed: string, finds?: 'vehicle'): Promise<void> => {
      for (const [id, sheet] of await this.characters.findCandidates(caller, typed, finds))
        characters.set(id, sheet);
    };
    const companions = accepted(companionsIn(combatants));
    for (const typed of new Set([...combatants.flatMap(({ character }) => character ?? []), ...companions]))
      await load(typed);
    // A companion that is no character may be a vehicle that is carried.
    const carried = companions.filter((typed) => isRefusal(findCharacter({ characters }, typed)));
    for (const typed of new Set([...combatants.flatMap(({ vehicle }) => vehicle ?? []), ...carried]))
      await load(typed, 'vehicle');
    return { actor, ruleset, index: size, characters, encounters: new Map(), entries: new Map() };
  }
}

/** The copies' ids follow from the request, so that the same seed gives the same answer. */
function withCopies({ count = 1, copy, ...entrant }: EntrantInput, at: number): EntrantBody {
  const copies =
    count > 1 || copy ? Array.from({ length: count }, (_, nth) => `copy-${at + 1}-${nth + 1}`) : undefined;
  return { ...entrant, secret: false, unseen: false, copies };
}

function wordsOf(seed: string): number[] {
  const hash = createHash('sha256').update(seed).digest();
  return [0, 4, 8, 12].map((at) => hash.readInt32BE(at));
}
