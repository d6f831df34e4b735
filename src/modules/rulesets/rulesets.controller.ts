import { Body, Controller, Header, Param, Query } from '@nestjs/common';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { type Page, PageParams } from '../../platform/http/pagination';
import { DEFAULT_RULESET } from '../../rules/rulesets';
import { HouseRulesInput, RulesetList, type RulesetSummaryView, RulesetView } from './ruleset.dto';
import { RulesetsService } from './rulesets.service';

const open = { section: 'Rulesets', access: 'anyone' } as const;
const JSON_SCHEMA = 'application/schema+json';

@Controller()
export class RulesetsController {
  constructor(private readonly rulesets: RulesetsService) {}

  @Operation({
    ...open,
    id: 'rulesets',
    route: 'GET /v1/rulesets',
    summary: 'List the built-in games',
    answers: RulesetList.page,
  })
  list(@Query() query: PageParams): Promise<Page<RulesetSummaryView>> {
    return this.rulesets.list(query);
  }

  @Operation({
    ...open,
    id: 'rulesetSchema',
    route: 'GET /v1/rulesets/schema',
    summary: 'Get the JSON Schema of a ruleset',
    description: 'It describes every field that house rules can change.',
    file: [JSON_SCHEMA],
  })
  @Header('content-type', `${JSON_SCHEMA}; charset=utf-8`)
  schema(): Record<string, unknown> {
    return this.rulesets.schema();
  }

  @Operation({
    ...open,
    id: 'ruleset',
    route: 'GET /v1/rulesets/{id}',
    summary: 'Read a built-in game’s whole document',
    answers: RulesetView,
    params: { id: ['The game’s id.', DEFAULT_RULESET] },
  })
  get(@Param('id') id: string): RulesetView {
    return this.rulesets.get(id);
  }

  @Operation({
    ...open,
    id: 'campaignRuleset',
    route: 'GET /v1/campaign/ruleset',
    summary: 'Read the campaign’s rules, house rules included',
    access: 'member',
    answers: RulesetView,
  })
  ofCampaign(@Who() caller: Caller): Promise<RulesetView> {
    return this.rulesets.inPlay(caller);
  }

  @Operation({
    ...open,
    id: 'validateHouseRules',
    route: 'POST /v1/rulesets/validate',
    summary: 'Try house rules without keeping them',
    description: 'Answers with the patched document, or with 422 and a pointer to each mistake.',
    computes: true,
    answers: RulesetView,
    examples: {
      'Force points': {
        ruleset: DEFAULT_RULESET,
        houseRules: { points: { fate: { name: 'force point' } }, dice: { wildDie: 'complicate' } },
      },
    },
  })
  validate(@Who() caller: Caller, @Body() input: HouseRulesInput): Promise<RulesetView> {
    return this.rulesets.validate(caller, input);
  }
}
