import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { Caller } from '../../platform/auth/caller';
import { hashKey, idFor, newKey, UUID } from '../../platform/auth/keys';
import { Pacer } from '../../platform/fairness/pacer';
import { Ledger } from '../../platform/ledger/ledger';
import { LogReader } from '../../platform/ledger/log-reader';
import { type HashedRuleset, hashRuleset } from '../../platform/ledger/rulesets';
import type { WriteOutcome } from '../../platform/ledger/write-request';
import { badCursor, Page, pageSize } from '../../platform/http/pagination';
import { accepted, isProblem } from '../../platform/problems/problem';
import { SigningKey } from '../../platform/signing-key';
import { CHANGE_CAMPAIGN } from '../../rules/commands/campaign/change-campaign';
import type { CampaignChanges } from '../../rules/commands/campaign/events';
import { FOUND_CAMPAIGN } from '../../rules/commands/campaign/founding';
import type { Scene } from '../../rules/commands/scene';
import type { Campaign } from '../../rules/kernel/campaign';
import { gmOnly } from '../../rules/kernel/permission';
import { conflict, Refusal } from '../../rules/kernel/refusal';
import { clockOf } from '../../rules/kernel/time';
import { DEFAULT_RULESET, EDITION, resolveRuleset } from '../../rules/rulesets';
import { editionFor, editionOf } from '../rulesets/editions';
import { AppLinks, founderOf } from './app-links';
import type {
  CampaignChangesInput,
  CampaignsParams,
  CampaignView,
  NewCampaignInput,
  NewCampaignView,
} from './campaign.dto';
import { CampaignsRepository } from './campaigns.repository';
import type { FoundOrMade } from './found-or-made';

/** The ledger refuses a second upgrade, so that a repeated request still gets its first answer. It is logged as any change of rules. */
const upgradeOf = ({ rulesetHash }: Campaign) => ({
  ...CHANGE_CAMPAIGN,
  check(scene: Scene, changes: CampaignChanges) {
    if (editionOf(scene.campaign) >= EDITION)
      return conflict(
        'already-upgraded',
        `The campaign already plays the newest edition of ${scene.ruleset.name}.`,
      );
    if (scene.campaign.rulesetHash === rulesetHash) return CHANGE_CAMPAIGN.check(scene, changes);
    return new Refusal(
      'stale',
      'stale-version',
      'The house rules changed meanwhile. Send the upgrade again.',
    );
  },
});

/** An app finds its campaign by the external id, so no other game master may take the campaign away by changing it. */
const KEEPING_EXTERNAL_ID = {
  ...CHANGE_CAMPAIGN,
  check: (scene: Scene, changes: CampaignChanges) =>
    changes.externalId === scene.campaign.externalId
      ? CHANGE_CAMPAIGN.check(scene, changes)
      : conflict('belongs-to-app', 'An app finds this campaign by its "externalId", which cannot change.'),
};

@Injectable()
export class CampaignsService {
  constructor(
    private readonly ledger: Ledger,
    private readonly log: LogReader,
    private readonly repository: CampaignsRepository,
    private readonly signingKey: SigningKey,
    private readonly appLinks: AppLinks,
  ) {}

  /** Founds a campaign. An app that already has one with this external id gets that. */
  async create(caller: Caller, input: NewCampaignInput): Promise<FoundOrMade<NewCampaignView>> {
    const { idempotency, app } = caller;
    const { externalId = null } = input;
    const adopts = await rulesOf(input.ruleset ?? DEFAULT_RULESET, input.houseRules ?? {}, EDITION);
    // A repeated request must find the log that the first one began, where its record is.
    const offered = idempotency ? idFor(`${app?.id ?? caller.actor.id}:${idempotency.key}`) : randomUUID();
    const id = app ? await this.appLinks.reserve(app.id, externalId, offered) : offered;
    if (idempotency) await this.ledger.reclaim(id);
    try {
      return { thing: await this.found(caller, id, input, adopts), wasThere: false };
    } catch (error) {
      if (!app || externalId === null || !isProblem(error) || error.code !== 'already-founded') throw error;
      const campaign = this.view((await this.log.head(id)).campaign);
      return { thing: { gmKey: null, gmId: founderOf(id), ...campaign }, wasThere: true };
    }
  }

  private async found(
    { idempotency, app }: Caller,
    id: string,
    input: NewCampaignInput,
    adopts: HashedRuleset,
  ): Promise<NewCampaignView> {
    const { name, externalId = null, houseRules = {}, allowSeeds = false, allowRealDice = false } = input;
    const gm = { id: founderOf(id), name: input.gmName ?? 'Game master', externalId: null };
    const campaign = {
      id,
      name,
      externalId,
      ruleset: adopts.ruleset.id,
      houseRules,
      edition: EDITION,
      rulesetHash: adopts.hash,
      allowSeeds,
      allowRealDice,
      allowAnyGear: input.allowAnyGear,
      strict: input.strict,
    };

    const key = newKey(id);
    const { answer, repeated } = await this.ledger.submit(
      { campaignId: id, actor: { id: gm.id, name: gm.name, role: 'gm' }, idempotency },
      {
        rule: FOUND_CAMPAIGN,
        command: { campaign, gm },
        founds: true,
        adopts,
        unlogged: {
          key: { keyHash: hashKey(key) },
          externalId: input.gmExternalId,
          metadata: { of: 'campaign', value: input.metadata },
        },
        present: ({ scene }) => this.view(scene.campaign),
      },
    );
    return { gmKey: repeated || app ? null : key, gmId: gm.id, ...answer };
  }

  async get(caller: Caller): Promise<CampaignView> {
    return this.view((await this.log.head(caller.campaignId)).campaign);
  }

  async list({ app }: Caller, params: CampaignsParams): Promise<Page<CampaignView>> {
    if (params.cursor !== undefined && !UUID.test(params.cursor)) throw badCursor();
    const found = await this.repository.campaigns(pageSize(params) + 1, {
      afterId: params.cursor,
      externalId: params.externalId,
      appId: app?.id,
    });
    return Page.of(
      found.map((campaign) => ({ cursor: campaign.id, node: this.view(campaign) })),
      params,
    );
  }

  async update(
    caller: Caller,
    { ruleset, houseRules, metadata, ...changes }: CampaignChangesInput,
  ): Promise<CampaignView> {
    const isPinned = changes.externalId !== undefined && (await this.appLinks.memberIn(caller.campaignId));
    const request = {
      rule: isPinned ? KEEPING_EXTERNAL_ID : CHANGE_CAMPAIGN,
      unlogged: { metadata: { of: 'campaign', value: metadata } } as const,
      present: ({ scene }: WriteOutcome) => this.view(scene.campaign),
    };
    if (ruleset === undefined && houseRules === undefined)
      return this.ledger.execute(caller, { ...request, command: changes });

    const { campaign } = await this.log.head(caller.campaignId);
    const patch = houseRules === undefined ? campaign.houseRules : (houseRules ?? {});
    const game = ruleset ?? campaign.ruleset;
    const { command, adopts } = await changeOfRules(game, patch, editionFor(campaign, game));
    return this.ledger.execute(caller, { ...request, command: { ...changes, ...command }, adopts });
  }

  async upgrade(caller: Caller): Promise<CampaignView> {
    const { campaign } = await this.log.head(caller.campaignId);
    return this.ledger.execute(caller, {
      rule: upgradeOf(campaign),
      ...(await changeOfRules(campaign.ruleset, campaign.houseRules, EDITION)),
      present: ({ scene }) => this.view(scene.campaign),
    });
  }

  async delete(caller: Caller): Promise<void> {
    accepted(gmOnly(caller.actor, 'delete the campaign'));
    await this.ledger.erase(caller);
  }

  private view(campaign: Campaign): CampaignView {
    const { id, name, externalId, ruleset, houseRules, rulesetHash } = campaign;
    const { allowSeeds, allowRealDice, allowAnyGear = false, strict = false, adventures } = campaign;
    const allowed = { allowSeeds, allowRealDice, allowAnyGear, strict };
    const story = {
      clock: clockOf(campaign),
      adventuresEnded: adventures?.ended ?? 0,
      adventureRunning: adventures?.running ?? false,
    };
    const verifierKey = this.signingKey.verifierKey(id);
    const edition = editionOf(campaign);
    const rules = { ruleset, edition, upgradeAvailable: edition < EDITION, houseRules, rulesetHash };
    return { id, name, externalId, ...rules, ...allowed, ...story, verifierKey };
  }
}

/** The command names all that its hash follows from, so two changes that cross cannot leave a mixture. */
async function changeOfRules(game: string, houseRules: Campaign['houseRules'], edition: number) {
  const adopts = await rulesOf(game, houseRules, edition);
  return { adopts, command: { ruleset: adopts.ruleset.id, houseRules, edition, rulesetHash: adopts.hash } };
}

/** Checking, hashing and logging the largest house rules each take long, so others are served in between. */
async function rulesOf(
  ruleset: string,
  houseRules: Campaign['houseRules'],
  edition: number,
): Promise<HashedRuleset> {
  const pacer = new Pacer();
  const resolved = accepted(resolveRuleset(ruleset, houseRules, edition));
  if (pacer.isDue) await pacer.giveWay();
  const hashed = hashRuleset(resolved);
  if (pacer.isDue) await pacer.giveWay();
  return hashed;
}
