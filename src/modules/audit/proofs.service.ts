import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import type { StoredEntry } from '../../platform/ledger/log-entry';
import { LogReader } from '../../platform/ledger/log-reader';
import { badField, Problem } from '../../platform/problems/problem';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { nodeCrypto } from '../../platform/runtime/node-crypto';
import { SigningKey } from '../../platform/signing-key';
import { toHex } from '../../proof/bytes';
import { signCheckpoint } from '../../proof/checkpoint';
import { logName } from '../../proof/entry';
import { RECEIPT_FORMAT } from '../../proof/shapes';
import { rootOf, subtreesOf } from '../../proof/tree';
import { consistencyPlan, inclusionPlan, type ProofPlan } from '../../proof/tree-proofs';
import { MAX_RECEIPT_CHAIN } from '../../proof/verify-receipt';
import { canRead } from '../dice/show-rolls';
import { LogRepository } from './log.repository';
import type { CheckpointView, ConsistencyParams, ConsistencyView, ReceiptView } from './proof.dto';

/** Signs checkpoints, and makes proofs against them. The rows read grow with the logarithm of the log's size. */
@Injectable()
export class ProofsService {
  constructor(
    private readonly reader: LogReader,
    private readonly repository: LogRepository,
    private readonly key: SigningKey,
  ) {}

  async checkpoint({ campaignId }: Caller): Promise<CheckpointView> {
    const { size } = await this.reader.head(campaignId);
    const { signed } = await this.prove(campaignId, size, []);
    return { ...signed, size };
  }

  async consistency({ campaignId }: Caller, params: ConsistencyParams): Promise<ConsistencyView> {
    const { size } = await this.reader.head(campaignId);
    const { from, to = size } = params;
    checkSize('to', to, size);
    checkSize('from', from, to);
    const { signed, proofs } = await this.prove(campaignId, to, [consistencyPlan(from, to)]);
    return { from, to, proof: proofs[0] ?? [], ...signed };
  }

  /**
   * Makes a receipt. If the entry is hidden from the viewer, the receipt has no body, and shows only that it is
   * logged.
   */
  async receipt(viewer: Caller, entry: StoredEntry, since?: number): Promise<ReceiptView> {
    const { campaignId, actor } = viewer;
    const chain = await this.withEarlierForms(viewer, entry);
    const { size } = await this.reader.head(campaignId);
    if (since !== undefined) checkSize('since', since, size);

    const indexes = [...new Set(chain.flatMap(({ index, committedIn }) => [index, committedIn ?? index]))];
    const plans = indexes.map((index) => inclusionPlan(index, size));
    const [{ signed, proofs }, leaves] = await Promise.all([
      this.prove(campaignId, size, [...plans, consistencyPlan(since ?? size, size)]),
      this.repository.leaves(campaignId, indexes),
    ]);
    const pathOf = (index: number): string[] => proofs[indexes.indexOf(index)] ?? [];
    const receiptOf = (link: StoredEntry, amended: ReceiptView | undefined): ReceiptView => ({
      format: RECEIPT_FORMAT,
      ...signed,
      leaf: link.leafText,
      body: canRead(actor, link) ? link.bodyText : null,
      inclusion: pathOf(link.index),
      committedIn:
        link.committedIn === null
          ? null
          : { leaf: leaves.get(link.committedIn) ?? '', inclusion: pathOf(link.committedIn) },
      amended,
    });
    const amended = chain
      .slice(1)
      .reduceRight<ReceiptView | undefined>((inner, link) => receiptOf(link, inner), undefined);
    const consistency = since === undefined ? undefined : { from: since, proof: proofs.at(-1) ?? [] };
    return { ...receiptOf(entry, amended), consistency };
  }

  /** Lists the entry, the one that it amends, and so on, as far as the viewer may follow. */
  private async withEarlierForms({ campaignId, actor }: Caller, entry: StoredEntry): Promise<StoredEntry[]> {
    const chain: StoredEntry[] = [];
    let length = 0;
    for (let link: StoredEntry | undefined = entry; link;) {
      length += chain.length > 0 ? link.bodyText.length : 0;
      if (chain.push(link) > MAX_RECEIPT_CHAIN || length > SERVICE_LIMITS.pageBytes)
        throw new Problem(
          409,
          'too-many-amendments',
          'This roll was amended too often for one receipt. Verify GET /v1/log/export.',
        );
      const earlier: number | undefined = canRead(actor, link) ? amendedIndex(link) : undefined;
      link = earlier === undefined ? undefined : await this.reader.entry(campaignId, earlier);
    }
    return chain;
  }

  /** Signs the tree of this size, and reads the nodes of its root and of all these proofs in one query. */
  private async prove(campaignId: string, size: number, plans: readonly ProofPlan[]) {
    const edge = subtreesOf(0, size);
    const nodes = await this.reader.nodes(campaignId, [...edge, ...plans.flat(2)]);
    const take = (count: number): Uint8Array => rootOf(nodeCrypto, nodes.splice(0, count));
    const checkpoint = signCheckpoint(
      nodeCrypto,
      { log: logName(campaignId), size, root: take(edge.length) },
      this.key,
    );
    return {
      signed: { verifierKey: this.key.verifierKey(campaignId), checkpoint },
      proofs: plans.map((plan) => plan.map((refs) => toHex(take(refs.length)))),
    };
  }
}

const amendedIndex = ({ index, body }: StoredEntry): number | undefined =>
  body.rolls.find(({ amends }) => amends && amends.index < index)?.amends?.index;

function checkSize(field: string, size: number, most: number): void {
  if (size > most)
    throw badField('beyond-the-log', `/${field}`, `"${field}" can be ${most} at most, not ${size}.`);
}
