import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import type { StoredEntry } from '../../platform/ledger/log-entry';
import { LogReader } from '../../platform/ledger/log-reader';
import { missing, Problem } from '../../platform/problems/problem';
import { nodeCrypto } from '../../platform/runtime/node-crypto';
import { SigningKey } from '../../platform/signing-key';
import { type Fairness, FAIRNESS_MEANS, lessFair } from '../../proof/fairness';
import type { Report } from '../../proof/report';
import { verifyJson } from '../../proof/verify-json';
import { afterwardsText, conclusion, VERDICT_TITLES } from '../../proof/wording';
import { parseRollId } from '../../rules/dice/roll-id';
import { ANONYMOUS } from '../../rules/kernel/campaign';
import { CampaignsRepository } from '../campaigns/campaigns.repository';
import { canRead } from '../dice/show-rolls';
import { type EntryTarget, Lookups } from './lookups';
import type {
  LaterAmendmentView,
  ReceiptParams,
  ReceiptView,
  ShareView,
  VerificationView,
} from './proof.dto';
import { ProofsService } from './proofs.service';
import { TokenSigner } from './signed-tokens';

/** Makes receipts, verifications and share links, which prove one entry to someone who does not trust the service. */
@Injectable()
export class ReceiptsService {
  private readonly links: TokenSigner;

  constructor(
    private readonly lookups: Lookups,
    private readonly proofs: ProofsService,
    private readonly reader: LogReader,
    private readonly campaigns: CampaignsRepository,
    key: SigningKey,
  ) {
    this.links = new TokenSigner(key.secretFor('share-links'));
  }

  async receipt(caller: Caller, target: EntryTarget, { since }: ReceiptParams): Promise<ReceiptView> {
    const { entry } = await this.lookups.target(caller, target);
    return this.receiptOf(caller, entry, since);
  }

  /** Checks the very receipt that the caller would get, so it can tell them nothing more than that. */
  async verification(caller: Caller, target: EntryTarget): Promise<VerificationView> {
    const { entry, position } = await this.lookups.target(caller, target);
    const receipt = await this.receiptOf(caller, entry);
    const report = await verifyJson([JSON.stringify(receipt)], { crypto: nodeCrypto });
    const fairness = fairnessOf(report, position);
    const verdict = `${VERDICT_TITLES[report.verdict]}. ${conclusion(report)}`;
    const { undone = false, amended = [] } = receipt.afterwards ?? {};
    const later = afterwardsText({
      undone,
      amended: amended.filter(({ roll }) => position === undefined || roll === position),
    });
    const text = [verdict, later, fairness && FAIRNESS_MEANS[fairness]].filter(Boolean).join(' ');
    const publicText =
      entry.leaf.hidden && !entry.revealed
        ? `${VERDICT_TITLES[report.verdict]}. Entry ${entry.index} is hidden.`
        : text;
    return { text, publicText, valid: report.valid, fairness, checks: report.checks };
  }

  async share(caller: Caller, target: EntryTarget, origin: string): Promise<ShareView> {
    const { entry } = await this.lookups.target(caller, target);
    if (!canRead(caller.actor, entry))
      throw new Problem(
        403,
        'entry-hidden',
        'You cannot share what is hidden from you. Ask the game master to reveal it.',
      );
    const token = this.links.issue(caller, entry.index);
    return { url: `${origin}/verify#share=${token}`, receiptUrl: `${origin}/v1/shares/${token}`, token };
  }

  /** Reads the entry as its sharer would now, so a link never outlasts their own right to it. */
  async shared(caller: Caller, token: string): Promise<ReceiptView> {
    const gone = missing(
      'no-such-share',
      'This link is incomplete, or whoever shared it can no longer see the entry.',
    );
    const claims = this.links.read(token, caller);
    if (!claims) throw gone;
    const { campaignId, member, number: index } = claims;
    const actor =
      member === ANONYMOUS.id ? ANONYMOUS : (await this.campaigns.members(campaignId)).get(member);
    const entry = await this.reader.entry(campaignId, index);
    if (!actor || !entry || !canRead(actor, entry)) throw gone;
    return this.receiptOf({ campaignId, actor }, entry);
  }

  /** The later entries are named but not included, because a share link opens only its own. */
  private async receiptOf(viewer: Caller, entry: StoredEntry, since?: number): Promise<ReceiptView> {
    const receipt = await this.proofs.receipt(viewer, entry, since);
    const { undone } = entry;
    const amended = canRead(viewer.actor, entry) ? await this.amendmentsOf(viewer.campaignId, entry) : [];
    return undone || amended.length > 0 ? { ...receipt, afterwards: { undone, amended } } : receipt;
  }

  /** Lists the amendments in later entries, apart from those that were undone. */
  private async amendmentsOf(campaignId: string, entry: StoredEntry): Promise<LaterAmendmentView[]> {
    const amendments = Object.entries(entry.amendedBy).flatMap(([roll, id]) => {
      const index = parseRollId(id)?.index ?? entry.index;
      return index > entry.index ? { roll: Number(roll), index } : [];
    });
    const later = await this.reader.entries(
      campaignId,
      amendments.map(({ index }) => index),
    );
    return amendments.filter(({ index }) => later.some((one) => one.index === index && !one.undone));
  }
}

/** A whole entry proves as much as its least fair roll. */
function fairnessOf({ valid, entry }: Report, position: number | undefined): Fairness | null {
  if (!valid || !entry) return null;
  if (!entry.body) return 'hidden';
  const levels = position === undefined ? entry.fairness : entry.fairness.slice(position, position + 1);
  return levels.length > 0 ? levels.reduce(lessFair) : null;
}
