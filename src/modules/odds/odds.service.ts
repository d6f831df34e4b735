import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { accepted } from '../../platform/problems/problem';
import type { NotationOptions } from '../../rules/dice/notation';
import type { RollSpec } from '../../rules/dice/roll';
import { chartSvg } from '../../rules/odds/chart';
import { chartFor } from '../../rules/odds/chart-question';
import { checkOdds, sheetCheckOdds } from '../../rules/odds/check';
import { contestOdds } from '../../rules/odds/contest';
import { damageOdds } from '../../rules/odds/damage';
import { RulesetsService } from '../rulesets/rulesets.service';
import type { ChartParams, ContestOddsParams, DamageOddsParams, OddsParams } from './odds.params';
import type { ContestOddsView, DamageOddsView, DescribedRollView, OddsView } from './odds.view';
import { forViewer, SheetQuestions } from './sheet-questions';

@Injectable()
export class OddsService {
  constructor(
    private readonly rulesets: RulesetsService,
    private readonly questions: SheetQuestions,
  ) {}

  async check(caller: Caller, params: OddsParams, reading?: NotationOptions): Promise<OddsView> {
    const ruleset = await this.rulesets.inPlay(caller, params.ruleset);
    const asked = await this.questions.roll(caller, ruleset, params);
    const { roll, text, distribution, ...odds } = accepted(
      typeof asked === 'string'
        ? checkOdds(ruleset, { ...params, dice: asked }, reading)
        : sheetCheckOdds(ruleset, asked),
    );
    return forViewer(
      caller,
      { text, publicText: text, ruleset: ruleset.id, ...odds, roll: described(roll), distribution },
      [asked],
    );
  }

  async contest(
    caller: Caller,
    params: ContestOddsParams,
    reading?: NotationOptions,
  ): Promise<ContestOddsView> {
    const ruleset = await this.rulesets.inPlay(caller, params.ruleset);
    const sides = {
      first: await this.questions.side(caller, ruleset, params, 'first'),
      second: await this.questions.side(caller, ruleset, params, 'second'),
    };
    const { first, second, winners, text, ...odds } = accepted(
      contestOdds(ruleset, { ...params, ...sides }, reading),
    );
    const answer = {
      text,
      publicText: text,
      ruleset: ruleset.id,
      probability: winners.first,
      secondWins: winners.second,
      tie: winners.tie,
      ...odds,
      first: described(first),
      second: described(second),
    };
    return forViewer(caller, answer, Object.values(sides));
  }

  async damage(caller: Caller, params: DamageOddsParams, reading?: NotationOptions): Promise<DamageOddsView> {
    const ruleset = await this.rulesets.inPlay(caller, params.ruleset);
    const { damage, resistance, text, ...odds } = accepted(damageOdds(ruleset, params, reading));
    return {
      text,
      publicText: text,
      ruleset: ruleset.id,
      ...odds,
      damage: damage && described(damage),
      resistance: resistance && described(resistance),
    };
  }

  async chart(caller: Caller, params: ChartParams, reading?: NotationOptions): Promise<string> {
    const ruleset = await this.rulesets.inPlay(caller, params.ruleset);
    return chartSvg(accepted(chartFor(ruleset, params, reading)));
  }
}

export function described({ code, pool, bonus, modifiers = [], notes = [] }: RollSpec): DescribedRollView {
  return { code, pool, bonus, modifiers, notes };
}
