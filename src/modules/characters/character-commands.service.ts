import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { conditional } from '../../platform/auth/conditions';
import { Ledger } from '../../platform/ledger/ledger';
import type { RollingOptions, WriteOutcome } from '../../platform/ledger/write-request';
import { splitRolling } from '../../platform/rolling.input';
import type { ForCharacter } from '../../rules/commands/character/access';
import { checkCharacter } from '../../rules/commands/character/check';
import { damageCharacter } from '../../rules/commands/character/damage';
import { equipGear } from '../../rules/commands/character/equip';
import { healCharacter } from '../../rules/commands/character/heal';
import { restCharacter } from '../../rules/commands/character/rest';
import { spendPoints } from '../../rules/commands/character/spend';
import { eventOf } from '../../rules/commands/events';
import type { Rule } from '../../rules/commands/rule';
import { findCharacter } from '../../rules/sheets/find-character';
import type {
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
import { namingEffects } from './name-effects';
import { viewCharacterCheck, viewCharacterDamage, viewCommand } from './show-command';

/** Runs the commands on one character outside an encounter. */
@Injectable()
export class CharacterCommandsService {
  constructor(private readonly ledger: Ledger) {}

  /** Runs a rule on one character. */
  perform<Request extends object, Answer>(
    caller: Caller,
    rule: Rule<NoInfer<Omit<Request, keyof RollingOptions>> & ForCharacter>,
    [character, request]: [character: string, request: Request],
    present: (outcome: WriteOutcome) => Answer,
  ): Promise<Answer> {
    const [rolling, fields] = splitRolling<Request & RollingOptions>(request);
    const command = { ...(fields as Omit<Request, keyof RollingOptions>), character };
    return this.ledger.execute(caller, {
      ...conditional(caller, rule, command, (scene) => findCharacter(scene, character)),
      rolling,
      present: namingEffects(present),
    });
  }

  check(caller: Caller, id: string, input: CharacterCheckInput): Promise<CharacterCheckView> {
    return this.perform(caller, checkCharacter, [id, input], viewCharacterCheck);
  }

  damage(caller: Caller, id: string, input: CharacterDamageInput): Promise<CharacterDamageView> {
    return this.perform(caller, damageCharacter, [id, input], viewCharacterDamage);
  }

  heal(caller: Caller, id: string, input: HealInput): Promise<HealingView> {
    return this.perform(caller, healCharacter, [id, input], (outcome) => ({
      ...viewCommand(outcome, healCharacter),
      success: eventOf(outcome.entry.body.events, 'treatment-given')?.success ?? false,
    }));
  }

  rest(caller: Caller, id: string, input: RestInput): Promise<CharacterCommandView> {
    return this.perform(caller, restCharacter, [id, input], (outcome) => viewCommand(outcome, restCharacter));
  }

  spend(caller: Caller, id: string, input: SpendInput): Promise<CharacterCommandView> {
    return this.perform(caller, spendPoints, [id, input], (outcome) => viewCommand(outcome, spendPoints));
  }

  equip(caller: Caller, id: string, input: EquipInput): Promise<CharacterCommandView> {
    return this.perform(caller, equipGear, [id, input], (outcome) => viewCommand(outcome, equipGear));
  }
}
