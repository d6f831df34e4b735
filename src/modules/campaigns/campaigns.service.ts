import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { Caller } from '../../platform/auth/caller';
import { asUuid, hashKey, newKey, UUID } from '../../platform/auth/keys';
import { Pacer } from '../../platform/fairness/pacer';
import { Ledger } from '../../platform/ledger/ledger';
import { LogReader } from '../../platform/ledger/log-reader';
import { type HashedRuleset, hashRuleset } from '../../platform/ledger/rulesets';
import type { WriteOutcome } from '../../platform/ledger/write-request';
import { badCursor, Page, pageSize } from '../../platform/pagination';
import { accepted } from '../../platform/problems/problem';
import { nodeCrypto } from '../../platform/runtime/node-crypto';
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
import type {
  CampaignChangesInput,
  CampaignsParams,
  CampaignView,
  NewCampaignInput,
  NewCampaignView,
} from './campaign.dto';
import { CampaignsRepository } from './campaigns.repository';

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

@Injectable()
export class CampaignsService {
  constructor(
    private readonly ledger: Ledger,
    private readonly log: LogReader,
    private readonly repository: CampaignsRepository,
    private readonly signingKey: SigningKey,
  ) {}

  async create(caller: Caller, input: NewCampaignInput): Promise<NewCampaignView> {
    const { name, externalId = null, houseRules = {}, allowSeeds = false, allowRealDice = false } = input;
    const adopts = await rulesOf(input.ruleset ?? DEFAULT_RULESET, houseRules, EDITION);
    const { idempotency } = caller;
    // A repeated request must find the log that the first one began, where its record is.
    const id = idempotency ? idFor(`${caller.actor.id}:${idempotency.key}`) : randomUUID();
    if (idempotency) await this.ledger.reclaim(id);
    const gm = {
      id: idFor(`gm:${id}`),
      name: input.gmName ?? 'Game master',
      externalId: input.gmExternalId ?? null,
    };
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
        keyHash: hashKey(key),
        present: ({ scene }) => this.view(scene.campaign),
      },
    );
    return { gmKey: repeated ? null : key, gmId: gm.id, ...answer };
  }

  async get(caller: Caller): Promise<CampaignView> {
    return this.view((await this.log.head(caller.campaignId)).campaign);
  }

  async list(params: CampaignsParams): Promise<Page<CampaignView>> {
    if (params.cursor !== undefined && !UUID.test(params.cursor)) throw badCursor();
    const found = await this.repository.campaigns(pageSize(params) + 1, params.cursor, params.externalId);
    return Page.of(
      found.map((campaign) => ({ cursor: campaign.id, node: this.view(campaign) })),
      params,
    );
  }

  async update(
    caller: Caller,
    { ruleset, houseRules, ...changes }: CampaignChangesInput,
  ): Promise<CampaignView> {
    const request = {
      rule: CHANGE_CAMPAIGN,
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

/** Derives a UUID from a text, with the version and variant of a random one. */
function idFor(text: string): string {
  const hex = nodeCrypto.sha256Hex(text);
  return asUuid(`${hex.slice(0, 12)}4${hex.slice(13, 16)}8${hex.slice(17)}`);
}
