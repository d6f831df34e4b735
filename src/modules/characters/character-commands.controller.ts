import { Body, Controller, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import {
  CharacterCheckInput,
  CharacterCheckView,
  CharacterCommandView,
  CharacterDamageInput,
  CharacterDamageView,
  EquipInput,
  HealingView,
  HealInput,
  RestInput,
  SpendInput,
} from './character-command.dto';
import { CharacterCommandsService } from './character-commands.service';
import { CHARACTER_ID, withEtag } from './characters.controller';
import { CHARACTER_BLOWS, CHARACTER_CHECKS, RESTS, SPENDINGS, TREATMENTS } from './examples';

const ON_A_SHEET = {
  section: 'Characters',
  access: 'player',
  versioned: true,
  params: CHARACTER_ID,
} as const;

@Controller()
export class CharacterCommandsController {
  constructor(private readonly commands: CharacterCommandsService) {}

  @Operation({
    ...ON_A_SHEET,
    id: 'checkCharacter',
    route: 'POST /v1/characters/{id}/checks',
    summary: 'Make a check from the sheet',
    description:
      'It rolls the specialization or the skill, or else the attribute, with wounds, stuns, evil points, gear, options and effects. Points are taken with the roll.',
    answers: CharacterCheckView,
    examples: CHARACTER_CHECKS,
  })
  check(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: CharacterCheckInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<CharacterCheckView> {
    return withEtag(reply, this.commands.check(caller, id, input));
  }

  @Operation({
    ...ON_A_SHEET,
    id: 'damageCharacter',
    route: 'POST /v1/characters/{id}/damage',
    summary: 'Hurt a character outside a fight',
    description:
      'The sheet resists with its toughness and armor, takes the wound, and rolls to stay conscious if the wound calls for it. The purposes for `entered` are `damage`, `resistance`, `stun`, `consciousness` and `minutes`.',
    answers: CharacterDamageView,
    examples: CHARACTER_BLOWS,
  })
  damage(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: CharacterDamageInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<CharacterDamageView> {
    return withEtag(reply, this.commands.damage(caller, id, input));
  }

  @Operation({
    ...ON_A_SHEET,
    id: 'healCharacter',
    route: 'POST /v1/characters/{id}/heal',
    summary: 'Treat a character’s wound',
    description:
      'A player may have a character of their own treat any player character. Each wound level has its own difficulty. The purposes for `entered` are `medicine`, and `healing` for the points that come back.',
    answers: HealingView,
    examples: TREATMENTS,
  })
  heal(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: HealInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<HealingView> {
    return withEtag(reply, this.commands.heal(caller, id, input));
  }

  @Operation({
    ...ON_A_SHEET,
    id: 'restCharacter',
    route: 'POST /v1/characters/{id}/rest',
    summary: 'Let a character rest',
    description:
      'Time passes for this character, and the campaign’s clock stands still. Stuns wear off, wounds may mend, and the dying may die.',
    answers: CharacterCommandView,
    examples: RESTS,
  })
  rest(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: RestInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<CharacterCommandView> {
    return withEtag(reply, this.commands.rest(caller, id, input));
  }

  @Operation({
    ...ON_A_SHEET,
    id: 'spendPoints',
    route: 'POST /v1/characters/{id}/spend',
    summary: 'Spend points on something other than a roll',
    description: 'Only the game master may remove evil points.',
    answers: CharacterCommandView,
    examples: SPENDINGS,
  })
  spend(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: SpendInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<CharacterCommandView> {
    return withEtag(reply, this.commands.spend(caller, id, input));
  }

  @Operation({
    ...ON_A_SHEET,
    id: 'equipGear',
    route: 'POST /v1/characters/{id}/equip',
    summary: 'Equip an item, or put it away',
    answers: CharacterCommandView,
    examples: {
      'Draw a weapon': { gear: 'dagger' },
      'Take off armor': { gear: 'hard leather', equipped: false },
    },
  })
  equip(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: EquipInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<CharacterCommandView> {
    return withEtag(reply, this.commands.equip(caller, id, input));
  }
}
