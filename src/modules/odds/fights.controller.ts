import { Body, Controller, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { params } from '../encounters/routes';
import { AttackOddsParams, AttackOddsView } from './attack-odds.dto';
import { AttackOddsService } from './attack-odds.service';
import { QUESTIONS, SIMULATIONS } from './examples';
import { AttackOddsInput } from './odds.input';
import { AskedInBody, AskedInQuery, type OddsQuestion } from './questions';
import { SimulationInput, SimulationView } from './simulation.dto';
import { SimulationsService } from './simulations.service';

const ATTACK: OddsQuestion = {
  id: 'attackOdds',
  path: '/v1/encounters/{id}/odds',
  summary: 'Get the exact odds of an attack',
  description:
    'It takes the fields of an attack, and says what a point or a defense would change. An attacker who is not active is taken to attack on their coming turn, with a loaded weapon. A vehicle as the `attacker` stands for whoever aboard is active, or else a gunner, or else its pilot. Nothing in the answer comes from a sheet that you may not read.',
  access: 'member',
  answers: AttackOddsView,
  examples: QUESTIONS.attack,
  params,
};

@Controller()
export class FightsController {
  constructor(
    private readonly attacks: AttackOddsService,
    private readonly simulations: SimulationsService,
  ) {}

  @AskedInQuery(ATTACK)
  attack(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Query() question: AttackOddsParams,
  ): Promise<AttackOddsView> {
    return this.attacks.attack(caller, id, question);
  }

  @AskedInBody(ATTACK)
  askAttack(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() question: AttackOddsInput,
  ): Promise<AttackOddsView> {
    return this.attacks.attack(caller, id, question);
  }

  @Operation({
    id: 'simulate',
    route: 'POST /v1/simulations',
    section: 'Odds',
    summary: 'Play a fight many times',
    description:
      'It uses the real combat rules, with the sheets as they stand. Nothing is changed or logged. Each fighter keeps to the weapon that it began with. It first stands up, breaks free, draws and loads as needed, and attacks in the same turn if that leaves 2D.',
    access: 'gm',
    computes: true,
    answers: SimulationView,
    examples: SIMULATIONS,
  })
  simulate(
    @Who() caller: Caller,
    @Body() input: SimulationInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SimulationView> {
    return this.simulations.simulate(caller, input, () => reply.raw.destroyed);
  }
}
