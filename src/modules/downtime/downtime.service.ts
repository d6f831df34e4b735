import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { Ledger } from '../../platform/ledger/ledger';
import { splitRolling } from '../../platform/rolling.input';
import { endAdventure, startAdventure } from '../../rules/commands/downtime/adventures';
import { giveGift } from '../../rules/commands/downtime/gift';
import { groupCheck } from '../../rules/commands/downtime/group-check';
import { buyGear } from '../../rules/commands/downtime/purchase';
import { passCampaignTime } from '../../rules/commands/downtime/time';
import { CharacterCommandView } from '../characters/character-command.dto';
import { CharacterCommandsService } from '../characters/character-commands.service';
import { namingEffects } from '../characters/name-effects';
import { viewCommand } from '../characters/show-command';
import {
  EndAdventureInput,
  GiftInput,
  GroupCheckInput,
  PurchaseInput,
  StartAdventureInput,
  TimeInput,
} from './downtime.input';
import { AdventureView, GroupCheckView, PurchaseView, TimePassedView } from './downtime.view';
import { viewAdventure, viewGroupCheck, viewPurchase, viewTimePassed } from './show-downtime';

/** Runs the commands of life between fights. */
@Injectable()
export class DowntimeService {
  constructor(
    private readonly ledger: Ledger,
    private readonly commands: CharacterCommandsService,
  ) {}

  passTime(caller: Caller, input: TimeInput): Promise<TimePassedView> {
    const [rolling, command] = splitRolling(input);
    return this.ledger.execute(caller, {
      rule: passCampaignTime,
      command,
      rolling,
      present: namingEffects(viewTimePassed),
    });
  }

  groupCheck(caller: Caller, input: GroupCheckInput): Promise<GroupCheckView> {
    const [rolling, command] = splitRolling(input);
    return this.ledger.execute(caller, {
      rule: groupCheck,
      command,
      rolling,
      present: namingEffects(viewGroupCheck),
    });
  }

  buy(caller: Caller, id: string, input: PurchaseInput): Promise<PurchaseView> {
    return this.commands.perform(caller, buyGear, [id, input], viewPurchase);
  }

  give(caller: Caller, id: string, input: GiftInput): Promise<CharacterCommandView> {
    return this.commands.perform(caller, giveGift, [id, input], (outcome) => viewCommand(outcome, giveGift));
  }

  startAdventure(caller: Caller, command: StartAdventureInput): Promise<AdventureView> {
    return this.ledger.execute(caller, {
      rule: startAdventure,
      command,
      present: (outcome) => viewAdventure(outcome, startAdventure),
    });
  }

  endAdventure(caller: Caller, input: EndAdventureInput): Promise<AdventureView> {
    const [rolling, command] = splitRolling(input);
    return this.ledger.execute(caller, {
      rule: endAdventure,
      command,
      rolling,
      present: (outcome) => viewAdventure(outcome, endAdventure),
    });
  }
}
