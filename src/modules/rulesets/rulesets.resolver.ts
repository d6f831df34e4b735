import { Args, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import { type Page, PageParams } from '../../platform/http/pagination';
import { JsonScalar } from '../../platform/shapes';
import { HouseRulesInput, RulesetList, type RulesetSummaryView, RulesetView } from './ruleset.dto';
import { RulesetsService } from './rulesets.service';

@Resolver()
export class RulesetsResolver {
  constructor(private readonly service: RulesetsService) {}

  @Query(() => RulesetList.connection)
  rulesets(@Args() params: PageParams): Promise<Page<RulesetSummaryView>> {
    return this.service.list(params);
  }

  @Query(() => RulesetView)
  ruleset(@IdArg() id: string): RulesetView {
    return this.service.get(id);
  }

  @Query(() => JsonScalar)
  rulesetSchema(): Record<string, unknown> {
    return this.service.schema();
  }

  @Query(() => RulesetView)
  campaignRuleset(@Who() caller: Caller): Promise<RulesetView> {
    return this.service.inPlay(caller);
  }

  @Query(() => RulesetView)
  validateHouseRules(@Who() caller: Caller, @Args('input') input: HouseRulesInput): Promise<RulesetView> {
    return this.service.validate(caller, input);
  }
}
