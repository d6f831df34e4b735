import { Controller, Param, Query, Res, type StreamableFile } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import type { Page } from '../../platform/http/pagination';
import { Entries, EntriesParams, ENTRY_INDEX, EntryView, RevealedView, ROLL_ID } from './entry.dto';
import { LogService } from './log.service';
import { CheckpointView, CommitmentView, ConsistencyParams, ConsistencyView } from './proof.dto';
import { ProofsService } from './proofs.service';
import { RevealService } from './reveal.service';
import { StatisticsParams, StatisticsView } from './statistics.dto';
import { StatisticsService } from './statistics.service';
import { longAnswer } from './long-answer';

const section = 'Audit';

@Controller()
export class LogController {
  constructor(
    private readonly log: LogService,
    private readonly reveals: RevealService,
    private readonly proofs: ProofsService,
    private readonly counter: StatisticsService,
  ) {}

  @Operation({
    id: 'logEntries',
    route: 'GET /v1/log/entries',
    section,
    summary: 'List the log',
    access: 'member',
    answers: Entries.page,
  })
  entries(@Who() caller: Caller, @Query() params: EntriesParams): Promise<Page<EntryView>> {
    return this.log.entries(caller, params);
  }

  @Operation({
    id: 'logEntry',
    route: 'GET /v1/log/entries/{index}',
    section,
    summary: 'Read one entry',
    access: 'member',
    answers: EntryView,
    params: ENTRY_INDEX,
  })
  entry(@Who() caller: Caller, @Param('index') index: string): Promise<EntryView> {
    return this.log.entry(caller, index);
  }

  @Operation({
    id: 'commitment',
    route: 'GET /v1/log/commitment',
    section,
    summary: 'Get the commitment to your next roll',
    description: 'Send it with a fresh `clientSeed`, and neither you nor the server can choose the dice.',
    access: 'member',
    answers: CommitmentView,
  })
  commitment(@Who() caller: Caller): Promise<CommitmentView> {
    return this.log.commitment(caller);
  }

  @Operation({
    id: 'checkpoint',
    route: 'GET /v1/log/checkpoint',
    section,
    summary: 'Get a signed checkpoint of the log',
    description: 'Keep it. `wild-die verify --since` later shows whether anything before it was rewritten.',
    access: 'member',
    answers: CheckpointView,
  })
  checkpoint(@Who() caller: Caller): Promise<CheckpointView> {
    return this.proofs.checkpoint(caller);
  }

  @Operation({
    id: 'consistency',
    route: 'GET /v1/log/consistency',
    section,
    summary: 'Prove that the log has only grown',
    access: 'member',
    answers: ConsistencyView,
  })
  consistency(@Who() caller: Caller, @Query() params: ConsistencyParams): Promise<ConsistencyView> {
    return this.proofs.consistency(caller, params);
  }

  @Operation({
    id: 'exportLog',
    route: 'GET /v1/log/export',
    section,
    summary: 'Download the whole log',
    description:
      'Check it with `wild-die verify`, or drop it on `/verify`. What is hidden from you is withheld. A campaign may run four exports at once.',
    access: 'member',
    file: ['application/x-ndjson'],
  })
  export(@Who() caller: Caller, @Res({ passthrough: true }) reply: FastifyReply): Promise<StreamableFile> {
    const headers = {
      type: 'application/x-ndjson',
      disposition: 'attachment; filename="wild-die-log.ndjson"',
    };
    return longAnswer(reply, headers, (over) => this.log.export(caller, over));
  }

  @Operation({
    id: 'statistics',
    route: 'GET /v1/log/statistics',
    section,
    summary: 'See how the dice have fallen',
    description:
      'Gives the count of each face and a chi-square test for each size of die, with a sentence on what they mean. Each die that the server threw and you may see counts once. Carried dice, chosen seeds and real dice are left out.',
    access: 'member',
    answers: StatisticsView,
  })
  statistics(@Who() caller: Caller, @Query() params: StatisticsParams): Promise<StatisticsView> {
    return this.counter.statistics(caller, params);
  }

  @Operation({
    id: 'revealRoll',
    route: 'POST /v1/rolls/{id}/reveal',
    section,
    summary: 'Reveal a hidden roll',
    description: 'Opens its whole entry, and the earlier forms of an amended roll, to every member for good.',
    access: 'gm',
    prepares: true,
    answers: RevealedView,
    params: ROLL_ID,
  })
  revealRoll(@Who() caller: Caller, @Param('id') roll: string): Promise<RevealedView> {
    return this.reveals.entry(caller, { roll });
  }

  @Operation({
    id: 'revealEntry',
    route: 'POST /v1/log/entries/{index}/reveal',
    section,
    summary: 'Reveal a hidden entry',
    access: 'gm',
    prepares: true,
    answers: RevealedView,
    params: ENTRY_INDEX,
  })
  revealEntry(@Who() caller: Caller, @Param('index') index: string): Promise<RevealedView> {
    return this.reveals.entry(caller, { index });
  }

  @Operation({
    id: 'revealEncounter',
    route: 'POST /v1/encounters/{id}/reveal',
    section,
    summary: 'Reveal all that an encounter has hidden so far',
    description: 'One call opens up to 2,000 entries, and `more` says whether any are left.',
    access: 'gm',
    prepares: true,
    answers: RevealedView,
    params: { id: ['The encounter’s id, or `current`.', 'current'] },
  })
  revealEncounter(@Who() caller: Caller, @Param('id') id: string): Promise<RevealedView> {
    return this.reveals.encounter(caller, id);
  }

  @Operation({
    id: 'revealLog',
    route: 'POST /v1/log/reveal',
    section,
    summary: 'Reveal every hidden entry so far',
    description:
      'Any member can then replay the campaign. It is for good, and it shows every closed sheet as it has been so far, notes included, so it suits the end of a campaign. One call opens up to 100,000 entries, and `more` says whether any are left.',
    access: 'gm',
    prepares: true,
    answers: RevealedView,
  })
  revealLog(@Who() caller: Caller): Promise<RevealedView> {
    return this.reveals.log(caller);
  }
}
