import { Body, Controller, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { CharacterCommandView } from '../characters/character-command.dto';
import { CHARACTER_ID, withEtag } from '../characters/characters.controller';
import {
  EndAdventureInput,
  GiftInput,
  GroupCheckInput,
  PurchaseInput,
  StartAdventureInput,
  TimeInput,
} from './downtime.input';
import { DowntimeService } from './downtime.service';
import { AdventureView, GroupCheckView, PurchaseView, TimePassedView } from './downtime.view';
import { ADVENTURE_ENDS, ADVENTURE_STARTS, GIFTS, GROUP_CHECKS, PURCHASES, TIMES } from './examples';

const section = 'Between fights';
const ON_A_SHEET = { section, versioned: true, params: CHARACTER_ID } as const;

@Controller()
export class DowntimeController {
  constructor(private readonly downtime: DowntimeService) {}

  @Operation({
    section,
    id: 'passTime',
    route: 'POST /v1/campaign/time',
    summary: 'Pass time for everyone',
    description:
      'It moves the clock on, and every living character heals, worsens, wakes or dies as the time allows. Body Points come back by one roll a day. No fight may be running. The entry is public if it touches only open sheets; otherwise `publicText` tells only of those. The purposes for `entered` are `survival`, `recovery` and `healing`; against a poison `endurance`, `damage` and `resistance`; and in `d4` `hit-points` and `magic`.',
    access: 'gm',
    answers: TimePassedView,
    examples: TIMES,
  })
  passTime(@Who() caller: Caller, @Body() input: TimeInput): Promise<TimePassedView> {
    return this.downtime.passTime(caller, input);
  }

  @Operation({
    section,
    id: 'groupCheck',
    route: 'POST /v1/group-checks',
    summary: 'Make one check for several characters',
    description:
      'Each rolls from its own sheet. With `"visibility": "blind"` only the game master learns who noticed the ambush. Someone who is unconscious or has no die left counts as failing. If nobody can roll, the answer is 409 `nobody-to-roll`.',
    access: 'player',
    answers: GroupCheckView,
    examples: GROUP_CHECKS,
  })
  groupCheck(@Who() caller: Caller, @Body() input: GroupCheckInput): Promise<GroupCheckView> {
    return this.downtime.groupCheck(caller, input);
  }

  @Operation({
    ...ON_A_SHEET,
    id: 'buyGear',
    route: 'POST /v1/characters/{id}/purchases',
    summary: 'Buy gear',
    description:
      'Funds are rolled against the price, with the purpose `funds`. Where cash is counted it is paid instead, and a price that must be rolled has the purpose `price`. The wait between purchases runs down with the clock, and with the buyer’s own rests. What is bought is equipped, and joins any item just like it.',
    access: 'player',
    answers: PurchaseView,
    examples: PURCHASES,
  })
  buy(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: PurchaseInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PurchaseView> {
    return withEtag(reply, this.downtime.buy(caller, id, input));
  }

  @Operation({
    ...ON_A_SHEET,
    id: 'giveGift',
    route: 'POST /v1/characters/{id}/gifts',
    summary: 'Give gear or cash away',
    description:
      'Gear arrives stowed. A player may give to any player character, and to anyone whose sheet they can read.',
    access: 'player',
    answers: CharacterCommandView,
    examples: GIFTS,
  })
  give(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: GiftInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<CharacterCommandView> {
    return withEtag(reply, this.downtime.give(caller, id, input));
  }

  @Operation({
    section,
    id: 'startAdventure',
    route: 'POST /v1/campaign/adventure/start',
    summary: 'Start an adventure',
    description: 'Only the house rule `advancement.paced` needs this. It closes the time for advancement.',
    access: 'gm',
    optionalBody: true,
    answers: AdventureView,
    examples: ADVENTURE_STARTS,
  })
  startAdventure(@Who() caller: Caller, @Body() input: StartAdventureInput): Promise<AdventureView> {
    return this.downtime.startAdventure(caller, input);
  }

  @Operation({
    section,
    id: 'endAdventure',
    route: 'POST /v1/campaign/adventure/end',
    summary: 'End an adventure, with awards',
    description:
      'It renews whatever is usable once an adventure, for every character. No fight may be running.',
    access: 'gm',
    optionalBody: true,
    answers: AdventureView,
    examples: ADVENTURE_ENDS,
  })
  endAdventure(@Who() caller: Caller, @Body() input: EndAdventureInput): Promise<AdventureView> {
    return this.downtime.endAdventure(caller, input);
  }
}
