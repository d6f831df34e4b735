import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { Ledger } from '../../platform/ledger/ledger';
import type { StoredEntry } from '../../platform/ledger/log-entry';
import { splitRolling } from '../../platform/rolling.input';
import { contestRule } from '../../rules/commands/character/contest';
import { eventOf } from '../../rules/commands/events';
import { checkRule } from '../../rules/commands/roll/check';
import { damageRule } from '../../rules/commands/roll/damage';
import type { Actor } from '../../rules/kernel/campaign';
import { namingEffects } from '../characters/name-effects';
import { canRead, rollView, rollViews, viewChatLines } from '../dice/show-rolls';
import type {
  CheckInput,
  CheckView,
  ContestInput,
  ContestView,
  DamageInput,
  DamageView,
} from './resolution.dto';

@Injectable()
export class ResolutionService {
  constructor(private readonly ledger: Ledger) {}

  check(caller: Caller, input: CheckInput): Promise<CheckView> {
    const [rolling, fields] = splitRolling(input);
    const command = { ...fields, label: rolling.label };
    return this.ledger.execute(caller, {
      rule: checkRule,
      command,
      rolling,
      present: ({ viewer, entry }) => checkView(viewer, entry),
    });
  }

  contest(caller: Caller, input: ContestInput): Promise<ContestView> {
    const [rolling, command] = splitRolling(input);
    return this.ledger.execute(caller, {
      rule: contestRule,
      command,
      rolling,
      present: namingEffects(({ viewer, entry }) => contestView(viewer, entry)),
    });
  }

  damage(caller: Caller, input: DamageInput): Promise<DamageView> {
    const [rolling, command] = splitRolling(input);
    return this.ledger.execute(caller, {
      rule: damageRule,
      command,
      rolling,
      present: ({ viewer, entry }) => damageView(viewer, entry),
    });
  }
}

function checkView(viewer: Actor, entry: StoredEntry): CheckView {
  const roll = rollView(viewer, entry);
  const { difficulty, success, margin, degree, hidden, text, publicText } = roll;
  return { text, publicText, roll, difficulty, success, margin, degree, hidden };
}

function contestView(viewer: Actor, entry: StoredEntry): ContestView {
  const hidden = !canRead(viewer, entry);
  const outcome = hidden ? undefined : eventOf(entry.body.events, 'contest-resolved');
  return {
    ...viewChatLines(viewer, entry, contestRule),
    first: rollView(viewer, entry, 0),
    second: rollView(viewer, entry, 1),
    winner: outcome?.winner ?? null,
    margin: outcome && !outcome.byLuck ? outcome.margin : null,
    hidden,
  };
}

function damageView(viewer: Actor, entry: StoredEntry): DamageView {
  const hidden = !canRead(viewer, entry);
  const outcome = hidden ? undefined : eventOf(entry.body.events, 'damage-resolved');
  return {
    ...viewChatLines(viewer, entry, damageRule),
    margin: outcome?.margin ?? null,
    severity: outcome?.severity ?? null,
    wound: outcome?.wound ?? null,
    hitPointsLost: outcome?.hitPointsLost ?? null,
    hitPoints: outcome?.hitPoints ?? null,
    minutesUnconscious: outcome?.minutesUnconscious ?? null,
    rolls: rollViews(viewer, entry),
    hidden,
  };
}
