import { Controller, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { policy } from '../../platform/http/security-headers';
import { ChartParams, ContestOddsParams, DamageOddsParams, OddsParams } from './odds.params';
import { OddsService } from './odds.service';
import { ContestOddsView, DamageOddsView, OddsView } from './odds.view';

const IN_QUERY = { inQuery: true };

@Controller()
export class OddsController {
  constructor(private readonly odds: OddsService) {}

  @Operation({
    id: 'odds',
    route: 'GET /v1/odds',
    section: 'Odds',
    summary: 'Get the exact odds of a roll',
    description: 'It takes the fields of a check, and rolls nothing. Explosions are not cut off.',
    access: 'anyone',
    answers: OddsView,
  })
  check(@Who() caller: Caller, @Query() params: OddsParams): Promise<OddsView> {
    return this.odds.check(caller, params, IN_QUERY);
  }

  @Operation({
    id: 'contestOdds',
    route: 'GET /v1/odds/contest',
    section: 'Odds',
    summary: 'Get the exact odds of a contest',
    access: 'anyone',
    answers: ContestOddsView,
  })
  contest(@Who() caller: Caller, @Query() params: ContestOddsParams): Promise<ContestOddsView> {
    return this.odds.contest(caller, params, IN_QUERY);
  }

  @Operation({
    id: 'damageOdds',
    route: 'GET /v1/odds/damage',
    section: 'Odds',
    summary: 'Get the chance of each wound from a blow',
    access: 'anyone',
    answers: DamageOddsView,
  })
  damage(@Who() caller: Caller, @Query() params: DamageOddsParams): Promise<DamageOddsView> {
    return this.odds.damage(caller, params, IN_QUERY);
  }

  @Operation({
    id: 'oddsChart',
    route: 'GET /v1/odds/chart.svg',
    section: 'Odds',
    summary: 'Draw the chances of one or several pools',
    description: 'The chance of success against every difficulty. The options apply to every pool.',
    access: 'anyone',
    file: ['image/svg+xml'],
  })
  async chart(
    @Who() caller: Caller,
    @Query() params: ChartParams,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const svg = await this.odds.chart(caller, params, IN_QUERY);
    // The picture's own style sheet switches it to dark colors.
    reply.helmet(policy({ 'default-src': "'none'", 'style-src': "'unsafe-inline'" }));
    reply.type('image/svg+xml; charset=utf-8');
    return svg;
  }
}
