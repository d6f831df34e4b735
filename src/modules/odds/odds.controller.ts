import { Body, Controller, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { securityHeaders } from '../../platform/http/security-headers';
import { QUESTIONS } from './examples';
import { ChartInput, ContestOddsInput, DamageOddsInput, OddsInput } from './odds.input';
import { ChartParams, ContestOddsParams, DamageOddsParams, OddsParams } from './odds.params';
import { OddsService } from './odds.service';
import { ContestOddsView, DamageOddsView, OddsView } from './odds.view';
import { AskedInBody, AskedInQuery, type OddsQuestion } from './questions';

const IN_QUERY = { inQuery: true };

const CHECK: OddsQuestion = {
  id: 'odds',
  path: '/v1/odds',
  summary: 'Get the exact odds of a roll',
  description:
    'It takes the fields of a check, and rolls nothing. A sheet need not hold the points that you ask about.',
  access: 'anyone',
  answers: OddsView,
  examples: QUESTIONS.check,
};

const CONTEST: OddsQuestion = {
  id: 'contestOdds',
  path: '/v1/odds/contest',
  summary: 'Get the exact odds of a contest',
  access: 'anyone',
  answers: ContestOddsView,
  examples: QUESTIONS.contest,
};

const DAMAGE: OddsQuestion = {
  id: 'damageOdds',
  path: '/v1/odds/damage',
  summary: 'Get the chance of each wound from a blow',
  access: 'anyone',
  answers: DamageOddsView,
  examples: QUESTIONS.damage,
};

const CHART: OddsQuestion = {
  id: 'oddsChart',
  path: '/v1/odds/chart.svg',
  summary: 'Draw the chances of one or several pools',
  description:
    'The chance of success against every difficulty. The options apply to every pool. Pools differ in dashes and markers as well as in color, and the picture has a description for screen readers.',
  access: 'anyone',
  file: ['image/svg+xml'],
  examples: QUESTIONS.chart,
};

@Controller()
export class OddsController {
  constructor(private readonly odds: OddsService) {}

  @AskedInQuery(CHECK)
  check(@Who() caller: Caller, @Query() params: OddsParams): Promise<OddsView> {
    return this.odds.check(caller, params, IN_QUERY);
  }

  @AskedInBody(CHECK)
  askCheck(@Who() caller: Caller, @Body() input: OddsInput): Promise<OddsView> {
    return this.odds.check(caller, input);
  }

  @AskedInQuery(CONTEST)
  contest(@Who() caller: Caller, @Query() params: ContestOddsParams): Promise<ContestOddsView> {
    return this.odds.contest(caller, params, IN_QUERY);
  }

  @AskedInBody(CONTEST)
  askContest(@Who() caller: Caller, @Body() input: ContestOddsInput): Promise<ContestOddsView> {
    return this.odds.contest(caller, input);
  }

  @AskedInQuery(DAMAGE)
  damage(@Who() caller: Caller, @Query() params: DamageOddsParams): Promise<DamageOddsView> {
    return this.odds.damage(caller, params, IN_QUERY);
  }

  @AskedInBody(DAMAGE)
  askDamage(@Who() caller: Caller, @Body() input: DamageOddsInput): Promise<DamageOddsView> {
    return this.odds.damage(caller, input);
  }

  @AskedInQuery(CHART)
  async chart(
    @Who() caller: Caller,
    @Query() params: ChartParams,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return asPicture(reply, await this.odds.chart(caller, params, IN_QUERY));
  }

  @AskedInBody(CHART)
  async askChart(
    @Who() caller: Caller,
    @Body() input: ChartInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return asPicture(reply, await this.odds.chart(caller, input));
  }
}

// The picture's own style sheet switches it to dark colors.
const PICTURE_HEADERS = securityHeaders({ 'default-src': "'none'", 'style-src': "'unsafe-inline'" });

function asPicture(reply: FastifyReply, svg: string): string {
  reply.headers(PICTURE_HEADERS).type('image/svg+xml; charset=utf-8');
  return svg;
}
