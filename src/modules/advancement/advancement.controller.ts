import { Body, Controller, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { type Page, PageParams } from '../../platform/http/pagination';
import { CharacterCommandView } from '../characters/character-command.dto';
import { CHARACTER_ID, withEtag } from '../characters/characters.controller';
import {
  AdvancedView,
  AdvanceInput,
  AdvancementOptions,
  type AdvancementOptionView,
  Advancements,
  type AdvancementView,
  AwardInput,
  BuyOptionInput,
  LearnPowerInput,
  TrainedView,
} from './advancement.dto';
import { AdvancementService } from './advancement.service';
import { ADVANCES, AWARDS, NEW_OPTIONS, NEW_POWERS } from './examples';

const ON_A_SHEET = { section: 'Advancement', params: CHARACTER_ID } as const;

@Controller()
export class AdvancementController {
  constructor(private readonly advancement: AdvancementService) {}

  @Operation({
    ...ON_A_SHEET,
    id: 'awardPoints',
    route: 'POST /v1/characters/{id}/awards',
    summary: 'Award points',
    description:
      'Each evil point brings a roll against the fall, with the purpose `evil`. A character that falls becomes the game master’s: `fallen` is true, `kind` is `npc` and `owner` is null.',
    access: 'gm',
    versioned: true,
    answers: CharacterCommandView,
    examples: AWARDS,
  })
  award(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: AwardInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<CharacterCommandView> {
    return withEtag(reply, this.advancement.award(caller, id, input));
  }

  @Operation({
    ...ON_A_SHEET,
    id: 'advanceCharacter',
    route: 'POST /v1/characters/{id}/advancements',
    summary: 'Raise a trait by one step',
    description:
      'A new skill or specialization starts from what it rests on. The first die of an extranormal attribute is bought whole. Where an attribute takes a limit roll, the purposes are `limit` and `game-master`.',
    access: 'player',
    versioned: true,
    answers: AdvancedView,
    examples: ADVANCES,
  })
  advance(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: AdvanceInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AdvancedView> {
    return withEtag(reply, this.advancement.advance(caller, id, input));
  }

  @Operation({
    ...ON_A_SHEET,
    id: 'buyOption',
    route: 'POST /v1/characters/{id}/options',
    summary: 'Buy an option, raise it, or buy it off',
    description: 'What the game does not sell for points, only the game master gives or takes away.',
    access: 'player',
    versioned: true,
    answers: TrainedView,
    examples: NEW_OPTIONS,
  })
  buy(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: BuyOptionInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<TrainedView> {
    return withEtag(reply, this.advancement.buy(caller, id, input));
  }

  @Operation({
    ...ON_A_SHEET,
    id: 'learnPower',
    route: 'POST /v1/characters/{id}/powers',
    summary: 'Learn a power',
    description:
      'It takes a die in the power’s skill. Where learning has no price, the game master gives the power.',
    access: 'player',
    versioned: true,
    answers: TrainedView,
    examples: NEW_POWERS,
  })
  learn(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: LearnPowerInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<TrainedView> {
    return withEtag(reply, this.advancement.learn(caller, id, input));
  }

  @Operation({
    ...ON_A_SHEET,
    id: 'advancements',
    route: 'GET /v1/characters/{id}/advancements',
    summary: 'List a character’s advancements',
    description: 'Oldest first.',
    access: 'member',
    answers: Advancements.page,
  })
  history(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Query() query: PageParams,
  ): Promise<Page<AdvancementView>> {
    return this.advancement.history(caller, id, query);
  }

  @Operation({
    ...ON_A_SHEET,
    id: 'advancementOptions',
    route: 'GET /v1/characters/{id}/advancements/options',
    summary: 'List the price of raising each trait',
    description: 'This list gives 200 at a time by default.',
    access: 'member',
    answers: AdvancementOptions.page,
  })
  options(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Query() query: PageParams,
  ): Promise<Page<AdvancementOptionView>> {
    return this.advancement.options(caller, id, query);
  }
}
