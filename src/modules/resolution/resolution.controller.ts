import { Body, Controller } from '@nestjs/common';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { BLOWS, CHECKS, CONTESTS } from './examples';
import { CheckInput, CheckView, ContestInput, ContestView, DamageInput, DamageView } from './resolution.dto';
import { ResolutionService } from './resolution.service';

const stateless = { section: 'Resolution', access: 'roller' } as const;

@Controller()
export class ResolutionController {
  constructor(private readonly resolution: ResolutionService) {}

  @Operation({
    ...stateless,
    id: 'check',
    route: 'POST /v1/checks',
    summary: 'Roll against a difficulty',
    answers: CheckView,
    examples: CHECKS,
  })
  check(@Who() caller: Caller, @Body() input: CheckInput): Promise<CheckView> {
    return this.resolution.check(caller, input);
  }

  @Operation({
    ...stateless,
    id: 'contest',
    route: 'POST /v1/contests',
    summary: 'Roll two parties against each other',
    description:
      'Each party gives its dice, or a character and a trait. The game decides who wins a tie. A player may name someone else’s open sheet, but only with a `trait` and its `attribute`: points, modifiers, situations and real dice are for whoever commands it.',
    answers: ContestView,
    examples: CONTESTS,
  })
  contest(@Who() caller: Caller, @Body() input: ContestInput): Promise<ContestView> {
    return this.resolution.contest(caller, input);
  }

  @Operation({
    ...stateless,
    id: 'damage',
    route: 'POST /v1/damage',
    summary: 'Weigh damage against resistance',
    description: 'It changes no sheet. For that, send the damage to a character or attack in an encounter.',
    answers: DamageView,
    examples: BLOWS,
  })
  damage(@Who() caller: Caller, @Body() input: DamageInput): Promise<DamageView> {
    return this.resolution.damage(caller, input);
  }
}
