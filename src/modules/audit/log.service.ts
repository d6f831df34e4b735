import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { wrongKey } from '../../platform/auth/identity';
import { Pacer } from '../../platform/fairness/pacer';
import type { StoredEntry } from '../../platform/ledger/log-entry';
import { LogReader } from '../../platform/ledger/log-reader';
import { cursorNumbers, Page, pageSize } from '../../platform/http/pagination';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { asciiJson } from '../../proof/ascii-json';
import { EXPORT_FORMAT } from '../../proof/shapes';
import { slug } from '../../rules/kernel/names';
import { mayRead } from '../../rules/kernel/permission';
import { checkSeen, type EntriesParams, type EntryView, viewEntry } from './entry.dto';
import { LogRepository } from './log.repository';
import { Lookups } from './lookups';
import type { CheckpointView, CommitmentView } from './proof.dto';
import { ProofsService } from './proofs.service';
import { StreamLimiter } from './streaming';

/**
 * An export is sent in pieces of this many characters. Much longer strings outlive the young heap, and raise the peak
 * memory.
 */
const EXPORT_PIECE = 32_000;
const EXPORTS_IN_ALL = 32;

@Injectable()
export class LogService {
  private readonly exports = new StreamLimiter('exports', {
    campaign: SERVICE_LIMITS.exportsPerCampaign,
    instance: EXPORTS_IN_ALL,
  });

  constructor(
    private readonly reader: LogReader,
    private readonly repository: LogRepository,
    private readonly lookups: Lookups,
    private readonly proofs: ProofsService,
  ) {}

  async entries(caller: Caller, params: EntriesParams): Promise<Page<EntryView>> {
    const { kind, encounter, from, to, after = -1 } = params;
    const newestFirst = params.order === 'newest';
    const [cursor] = cursorNumbers(params);
    const { entries, more } = await this.reader.search(caller.campaignId, {
      limit: pageSize(params),
      newestFirst,
      ...(newestFirst ? { after, before: cursor } : { after: Math.max(after, cursor ?? -1) }),
      from,
      to,
      actor: await this.lookups.memberId(caller, params.member),
      tags: encounter === undefined ? [] : [await this.lookups.encounterTag(caller, encounter)],
      ...(kind !== undefined && { kind: slug(kind), knownTo: caller.actor }),
    });
    if (entries.length === 0 && after >= 0)
      checkSeen(after, (await this.reader.head(caller.campaignId)).size);
    const edgeOf = (entry: StoredEntry) => ({
      cursor: String(entry.index),
      node: viewEntry(caller.actor, entry),
    });
    return Page.view(entries, edgeOf, params, more);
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
    this.exports.hold(caller, until);
    return this.lines(caller, await this.proofs.checkpoint(caller));
  }

  private async *lines(
    { campaignId, actor }: Caller,
    { size, ...signed }: CheckpointView,
  ): AsyncGenerator<string> {
    yield `${asciiJson({ format: EXPORT_FORMAT, ...signed })}\n`;
    const pacer = new Pacer();
    let text = '';
    for await (const rows of this.repository.scan(campaignId, 0, size)) {
      for (const row of rows) {
        for (const piece of exportLine(row.leaf, mayRead(actor, row) ? row.body : null)) {
          text += piece;
          if (text.length < EXPORT_PIECE) continue;
          yield text;
          text = '';
          // A quick reader takes each piece at once, so writing alone never gives up the event loop.
          if (pacer.isDue) await pacer.giveWay();
        }
      }
    }
    yield text;
  }
}

/** Escapes a body piece by piece, because escaping can make it six times as long. */
function* exportLine(leaf: string, body: string | null): Generator<string> {
  if (body === null || body.length <= EXPORT_PIECE) {
    yield `${asciiJson({ leaf, body })}\n`;
    return;
  }
  yield asciiJson({ leaf, body: '' }).slice(0, -'"}'.length);
  for (let at = 0; at < body.length; at += EXPORT_PIECE)
    yield asciiJson([body.slice(at, at + EXPORT_PIECE)]).slice(2, -2);
  yield '"}\n';
}
