import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { LogReader } from '../../platform/ledger/log-reader';
import { Page, type PageParams } from '../../platform/http/pagination';
import { accepted, missing } from '../../platform/problems/problem';
import {
  BUILT_IN_RULESETS,
  builtInRuleset,
  DEFAULT_RULESET,
  resolveRuleset,
  unknownRuleset,
} from '../../rules/rulesets';
import { rulesetJsonSchema } from '../../rules/rulesets/json-schema';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import { editionFor } from './editions';
import type { HouseRulesInput, RulesetSummaryView } from './ruleset.dto';

@Injectable()
export class RulesetsService {
  private jsonSchema?: Record<string, unknown>;

  constructor(private readonly log: LogReader) {}

  list(params: PageParams): Promise<Page<RulesetSummaryView>> {
    return Page.from(
      BUILT_IN_RULESETS.map(({ id, name, description }) => ({ id, name, description })),
      params,
    );
  }

  get(id: string): Ruleset {
    const ruleset = builtInRuleset(id);
    if (!ruleset) throw missing('no-such-ruleset', unknownRuleset(id).detail);
    return ruleset;
  }

  schema(): Record<string, unknown> {
    return (this.jsonSchema ??= rulesetJsonSchema());
  }

  /** Finds the ruleset that a request means by this name, or by none. The campaign's own comes with its house rules. */
  async inPlay({ campaignId, actor }: Caller, name?: string): Promise<Ruleset> {
    const named = accepted(builtInRuleset(name ?? DEFAULT_RULESET) ?? unknownRuleset(name ?? ''));
    if (actor.role === 'anonymous') return named;
    const { ruleset } = await this.log.head(campaignId);
    return name === undefined || named.id === ruleset.id ? ruleset : named;
  }

  async validate(caller: Caller, { ruleset, houseRules }: HouseRulesInput): Promise<Ruleset> {
    if (caller.actor.role === 'anonymous')
      return accepted(resolveRuleset(ruleset ?? DEFAULT_RULESET, houseRules));
    const { campaign } = await this.log.head(caller.campaignId);
    const game = ruleset ?? campaign.ruleset;
    return accepted(resolveRuleset(game, houseRules, editionFor(campaign, game)));
  }
}
