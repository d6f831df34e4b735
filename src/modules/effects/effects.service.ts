import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { accepted } from '../../platform/problems/problem';
import { castPower } from '../../rules/commands/character/cast';
import { addEffect, endEffect, useOption } from '../../rules/commands/character/effects';
import { under } from '../../rules/kernel/results';
import { designPower } from '../../rules/sheets/powers/design';
import { nobodyIn } from '../catalog/nobody';
import type { CharacterCommandView } from '../characters/character-command.dto';
import { CharacterCommandsService } from '../characters/character-commands.service';
import { viewCommand } from '../characters/show-command';
import { RulesetsService } from '../rulesets/rulesets.service';
import type { CastingView, CharacterCastInput } from './cast.dto';
import type { DesignedPowerView, DesignInput } from './design.dto';
import type { AddEffectInput, EffectGivenView, UseOptionInput } from './effect-command.dto';
import { viewCasting, viewDesign, viewEffectGiven } from './show-answers';

@Injectable()
export class EffectsService {
  constructor(
    private readonly commands: CharacterCommandsService,
    private readonly rulesets: RulesetsService,
  ) {}

  add(caller: Caller, id: string, input: AddEffectInput): Promise<EffectGivenView> {
    return this.commands.perform(caller, addEffect, [id, input], viewEffectGiven);
  }

  end(caller: Caller, id: string, effect: string): Promise<CharacterCommandView> {
    return this.commands.perform(caller, endEffect, [id, { effect }], (outcome) =>
      viewCommand(outcome, endEffect),
    );
  }

  use(caller: Caller, id: string, input: UseOptionInput): Promise<CharacterCommandView> {
    return this.commands.perform(caller, useOption, [id, input], (outcome) =>
      viewCommand(outcome, useOption),
    );
  }

  cast(caller: Caller, id: string, input: CharacterCastInput): Promise<CastingView> {
    return this.commands.perform(caller, castPower, [id, input], viewCasting);
  }

  async design(caller: Caller, { ruleset: named, power, targets }: DesignInput): Promise<DesignedPowerView> {
    const ruleset = await this.rulesets.inPlay(caller, named);
    return viewDesign(
      ruleset,
      accepted(under('/power', designPower(ruleset, nobodyIn(ruleset), power, targets))),
    );
  }
}
