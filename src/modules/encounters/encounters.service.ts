import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { conditional } from '../../platform/auth/conditions';
import type { EncounterRow } from '../../platform/database/rows';
import { Pacer } from '../../platform/fairness/pacer';
import { Ledger } from '../../platform/ledger/ledger';
import { pastEntryOf } from '../../platform/ledger/log-entry';
import type { RollingOptions, WriteOutcome } from '../../platform/ledger/write-request';
import { cursorNumbers, Page, pageSize } from '../../platform/http/pagination';
import { accepted } from '../../platform/problems/problem';
import { splitRolling } from '../../platform/rolling.input';
import { available } from '../../rules/combat/available';
import type { CommandBody, CommandName } from '../../rules/combat/commands';
import { ReadonlyFight } from '../../rules/combat/readonly-fight';
import { deleteEncounter, editEncounter, ENCOUNTER_RULES } from '../../rules/commands/encounter';
import { createEncounter, findEncounter } from '../../rules/commands/encounter/rules';
import { encounterOf } from '../../rules/commands/events';
import type { Rule } from '../../rules/commands/rule';
import { isGm } from '../../rules/kernel/permission';
import { conflict } from '../../rules/kernel/refusal';
import { namingEffects } from '../characters/name-effects';
import { type ActInput, DoInput } from './command.input';
import { EncounterReader } from './encounter-reader';
import {
  DeleteEncounterParams,
  EncounterChangesInput,
  type EncountersParams,
  type EntrantInput,
  type JoinInput,
  type NewEncounterInput,
  type StartInput,
  surprisedNames,
} from './encounter.input';
import type { CommandResultView, EncounterView } from './encounter.view';
import { moveId } from './move-id';
import { viewEncounter, viewResult } from './show-encounter';

/** The fields that only one of an input class and its command's body has. Either would be silently ignored. */
type UnmatchedFields<Input, Body> =
  Exclude<keyof Input, keyof Body | keyof RollingOptions> | Exclude<keyof Body, keyof Input>;

@Injectable()
export class EncountersService {
  constructor(
    private readonly ledger: Ledger,
    private readonly reader: EncounterReader,
  ) {}

  create(caller: Caller, { combatants = [], metadata, ...input }: NewEncounterInput): Promise<EncounterView> {
    return this.ledger.execute(caller, {
      rule: createEncounter,
      command: { ...input, id: randomUUID(), combatants: combatants.map(withCopies) },
      unlogged: { metadata: { of: 'encounters', value: metadata } },
      present: viewAfter,
    });
  }

  async get(caller: Caller, id: string, withAvailable = true): Promise<EncounterView> {
    const pacer = new Pacer();
    const { encounter, scene } = await this.reader.one(caller, id, withAvailable);
    if (pacer.isDue) await pacer.giveWay();
    return viewEncounter(caller.actor, scene, encounter, withAvailable);
  }

  async list(caller: Caller, params: EncountersParams, withAvailable = true): Promise<Page<EncounterView>> {
    const [before] = cursorNumbers(params);
    const filter = { status: params.status, drafts: isGm(caller.actor), before, take: pageSize(params) };
    const { rows, scene, more } = await this.reader.page(caller, filter, withAvailable);
    const edgeOf = ({ ordinal, state }: EncounterRow) => ({
      cursor: String(ordinal),
      node: viewEncounter(caller.actor, scene, state, withAvailable),
    });
    return Page.view(rows, edgeOf, params, more);
  }

  update(
    caller: Caller,
    encounter: string,
    { metadata, ...changes }: EncounterChangesInput,
  ): Promise<EncounterView> {
    return this.ledger.execute(caller, {
      ...onEncounter(caller, editEncounter, encounter, {
        ...changes,
        ...(metadata !== undefined && { metadata: true as const }),
      }),
      unlogged: { metadata: { of: 'encounters', value: metadata } },
      present: viewAfter,
    });
  }

  async delete(caller: Caller, encounter: string, params: DeleteEncounterParams): Promise<void> {
    await this.ledger.execute(caller, {
      ...onEncounter(caller, deleteEncounter, encounter, params),
      present: () => null,
    });
  }

  /** Sends what `available` listed under an id, as of the version that listed it. */
  async doMove(caller: Caller, id: string, { move, ...rolling }: DoInput): Promise<CommandResultView> {
    const { encounter, scene } = await this.reader.one(caller, id);
    const offers = available(new ReadonlyFight(scene, encounter, caller.actor), caller.actor);
    const found = offers.find((offer) => moveId(encounter, offer) === move.trim());
    if (found) {
      const { ifVersion = encounter.version } = caller;
      return this.execute({ ...caller, ifVersion }, encounter.id, ENCOUNTER_RULES[found.command], {
        ...found.body,
        ...rolling,
      });
    }
    // The ledger gives the refusal, so that a repeat with the same idempotency key still gets its first answer.
    const stale = conflict(
      'stale-move',
      'That move is not on offer to you now. Take an "id" from the encounter’s latest "available".',
    );
    return this.execute(
      caller,
      encounter.id,
      { ...ENCOUNTER_RULES['end-turn'], check: () => stale },
      rolling,
    );
  }

  /** Sends a command whose body the rules take as it is. The type checker demands that the two have the same fields. */
  send<Name extends CommandName, Input extends CommandBody<Name> & object>(
    caller: Caller,
    encounter: string,
    name: Name,
    input: Input & Record<UnmatchedFields<Input, CommandBody<Name>>, never>,
  ): Promise<CommandResultView> {
    return this.execute(caller, encounter, ENCOUNTER_RULES[name], input);
  }

  private execute(caller: Caller, encounter: string, rule: Rule, input: object): Promise<CommandResultView> {
    const [rolling, body] = splitRolling<RollingOptions>(input);
    return this.ledger.execute(caller, {
      ...onEncounter(caller, rule, encounter, body),
      rolling,
      present: namingEffects((outcome) => viewResult(outcome.viewer, outcome.entry, viewAfter(outcome))),
    });
  }

  start(
    caller: Caller,
    id: string,
    { surprised = false, ...input }: StartInput = {},
  ): Promise<CommandResultView> {
    return this.send(caller, id, 'start', { ...input, surprised: surprisedNames(surprised) });
  }

  act(caller: Caller, id: string, { action, ...input }: ActInput): Promise<CommandResultView> {
    return this.send(caller, id, 'act', { ...input, action: action === 'healing' ? 'heal' : action });
  }

  join(caller: Caller, id: string, input: JoinInput): Promise<CommandResultView> {
    return this.send(caller, id, 'join', withCopies(input));
  }
}

const onEncounter = (caller: Caller, rule: Rule, encounter: string, body: object) =>
  conditional(caller, rule, { ...body, encounter }, (scene) => findEncounter(scene, encounter));

/** New ids travel in the command, so that a replay makes the same copies. */
function withCopies<Entrant extends EntrantInput>({ count = 1, copy, ...entrant }: Entrant) {
  return {
    ...entrant,
    copies: count > 1 || copy ? Array.from({ length: count }, () => randomUUID()) : undefined,
  };
}

function viewAfter({ viewer, entry, scene }: WriteOutcome): EncounterView {
  const id = entry.body.events.map(encounterOf).find((one) => one !== undefined) ?? '';
  const entries = new Map(scene.entries).set(entry.index, pastEntryOf(entry));
  return viewEncounter(
    viewer,
    { ...scene, entries },
    accepted(findEncounter({ encounters: scene.encounters, actor: viewer }, id)),
  );
}
