import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { wrongKey } from '../../platform/auth/identify';
import { LogReader } from '../../platform/ledger/log-reader';
import { cursorNumbers, Page, pageSize } from '../../platform/pagination';
import { asciiJson } from '../../proof/ascii-json';
import { EXPORT_FORMAT } from '../../proof/shapes';
import { slug } from '../../rules/kernel/names';
import { mayRead } from '../../rules/kernel/permission';
import { type EntriesParams, type EntryView, viewEntry } from './entry.dto';
import { LogRepository } from './log.repository';
import { Lookups } from './lookups';
import type { CheckpointView, CommitmentView } from './proof.dto';
import { ProofsService } from './proofs.service';
import { StreamLimiter } from './streaming';

const EXPORTS_PER_KEY = 4;
const EXPORTS_IN_ALL = 32;
/**
 * An export is sent in pieces of this many characters. Much longer strings outlive the young heap, and raise the peak
 * memory.
 */
const EXPORT_PIECE = 32_000;

@Injectable()
export class LogService {
  private readonly exports = new StreamLimiter('exports', EXPORTS_PER_KEY, EXPORTS_IN_ALL);

  constructor(
    private readonly reader: LogReader,
    private readonly repository: LogRepository,
    private readonly lookups: Lookups,
    private readonly proofs: ProofsService,
  ) {}

  async entries(caller: Caller, params: EntriesParams): Promise<Page<EntryView>> {
    const { kind, encounter, from, to } = params;
    const newestFirst = params.order === 'newest';
    const [cursor] = cursorNumbers(params);
    const { entries, more } = await this.reader.search(caller.campaignId, {
      limit: pageSize(params),
      newestFirst,
      [newestFirst ? 'before' : 'after']: cursor,
      from,
      to,
      actor: await this.lookups.memberId(caller, params.member),
      tags: encounter === undefined ? [] : [await this.lookups.encounterTag(caller, encounter)],
      ...(kind !== undefined && { kinds: [slug(kind)], knownTo: caller.actor }),
    });
    const edges = entries.map((entry) => ({
      cursor: String(entry.index),
      node: viewEntry(caller.actor, entry),
    }));
    return Page.of(edges, params, more);
  }

  async entry(caller: Caller, index: string | number): Promise<EntryView> {
    return viewEntry(caller.actor, (await this.lookups.target(caller, { index })).entry);
  }

  async commitment({ campaignId, actor }: Caller): Promise<CommitmentView> {
    const leaf = await this.repository.lastCommitting(campaignId, actor.id);
    if (!leaf?.nextCommitment) throw wrongKey();
    return { commitment: leaf.nextCommitment, index: leaf.index };
  }

  /** Exports the log up to a checkpoint signed now. Entries that arrive meanwhile are left for the next export. */
  async export(caller: Caller, until: AbortSignal): Promise<AsyncIterable<string>> {
    this.exports.hold(caller.credentials?.keyHash ?? '', until);
    return this.lines(caller, await this.proofs.checkpoint(caller));
  }

  private async *lines(
    { campaignId, actor }: Caller,
    { size, ...signed }: CheckpointView,
  ): AsyncGenerator<string> {
    yield `${asciiJson({ format: EXPORT_FORMAT, ...signed })}\n`;
    let text = '';
    for await (const rows of this.repository.scan(campaignId, 0, size)) {
      for (const row of rows) {
        text += `${asciiJson({ leaf: row.leaf, body: mayRead(actor, row) ? row.body : null })}\n`;
        if (text.length < EXPORT_PIECE) continue;
        yield text;
        text = '';
      }
    }
    yield text;
  }
}
