import { Body, Controller, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { LIMITS } from '../../rules/kernel/limits';
import { CharacterCommandView } from '../characters/character-command.dto';
import { CHARACTER_ID, withEtag } from '../characters/characters.controller';
import { CastingView, CharacterCastInput } from './cast.dto';
import { DesignedPowerView, DesignInput } from './design.dto';
import { AddEffectInput, EffectGivenView, UseOptionInput } from './effect-command.dto';
import { EffectsService } from './effects.service';
import { CASTINGS, DESIGNS, NEW_EFFECTS } from './examples';

const section = 'Effects';
const ON_A_SHEET = { section, versioned: true, params: CHARACTER_ID } as const;

@Controller()
export class EffectsController {
  constructor(private readonly effects: EffectsService) {}

  @Operation({
    ...ON_A_SHEET,
    id: 'addEffect',
    route: 'POST /v1/characters/{id}/effects',
    summary: 'Put an effect on a character',
    description: `A listed effect needs only its \`name\`. Without a duration it lasts until it is ended. In a fight, \`undo\` takes it back. A character bears up to ${LIMITS.effectsPerCharacter} effects, with ${LIMITS.modifiersPerEffect} modifiers each. A modifier that could never apply is refused.`,
    access: 'gm',
    answers: EffectGivenView,
    examples: NEW_EFFECTS,
  })
  add(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: AddEffectInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<EffectGivenView> {
    return withEtag(reply, this.effects.add(caller, id, input));
  }

  @Operation({
    ...ON_A_SHEET,
    id: 'endEffect',
    route: 'DELETE /v1/characters/{id}/effects/{effect}',
    summary: 'End an effect',
    description: 'A player may drop a power of their own, on anyone, and switch off an option of their own.',
    access: 'player',
    answers: CharacterCommandView,
    params: { ...CHARACTER_ID, effect: ['The effect’s id or name.', 'Blessing'] },
  })
  end(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Param('effect') effect: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<CharacterCommandView> {
    return withEtag(reply, this.effects.end(caller, id, effect));
  }

  @Operation({
    ...ON_A_SHEET,
    id: 'useOption',
    route: 'POST /v1/characters/{id}/uses',
    summary: 'Switch an option on, or count one of its uses',
    description: 'It takes no action, in or out of a fight. For a single roll, send `using` with that roll.',
    access: 'player',
    answers: CharacterCommandView,
    examples: { 'classic: a stroke of luck': { option: 'Good Luck' } },
  })
  use(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: UseOptionInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<CharacterCommandView> {
    return withEtag(reply, this.effects.use(caller, id, input));
  }

  @Operation({
    ...ON_A_SHEET,
    id: 'castPower',
    route: 'POST /v1/characters/{id}/cast',
    summary: 'Cast a power outside a fight',
    description:
      'The purposes are `spell`, then those of an attack or a treatment. Only the game master may turn a power on an unwilling target. Nobody is prompted. In a fight use `cast`, where `available` offers up to 24 powers, each on up to 10 targets.',
    access: 'player',
    answers: CastingView,
    examples: CASTINGS,
  })
  cast(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: CharacterCastInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<CastingView> {
    return withEtag(reply, this.effects.cast(caller, id, input));
  }

  @Operation({
    id: 'designPower',
    route: 'POST /v1/powers/price',
    section,
    summary: 'Price a power that is described on the spot',
    description: 'For a game with metaphysics. It casts nothing: send the same `power` to `cast` for that.',
    access: 'anyone',
    computes: true,
    answers: DesignedPowerView,
    examples: DESIGNS,
  })
  design(@Who() caller: Caller, @Body() input: DesignInput): Promise<DesignedPowerView> {
    return this.effects.design(caller, input);
  }
}
