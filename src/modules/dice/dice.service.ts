import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { Ledger } from '../../platform/ledger/ledger';
import { accepted } from '../../platform/problems/problem';
import { splitRolling } from '../../platform/rolling.input';
import { amendRule } from '../../rules/commands/roll/amend';
import { batchRule, rollRule } from '../../rules/commands/roll/roll';
import { describeRequest } from '../../rules/dice/request';
import { tellMeaning } from '../../rules/dice/tell';
import { RulesetsService } from '../rulesets/rulesets.service';
import type { AmendInput, BatchInput, ParseParams, RollInput } from './roll.input';
import type { BatchView, ParsedView, RollView } from './roll.view';
import { rollView, rollViews, viewChatLines } from './show-rolls';

@Injectable()
export class DiceService {
  constructor(
    private readonly ledger: Ledger,
    private readonly rulesets: RulesetsService,
  ) {}

  roll(caller: Caller, input: RollInput): Promise<RollView> {
    const [rolling, fields] = splitRolling(input);
    return this.ledger.execute(caller, {
      rule: rollRule,
      // A single roll takes the request's label, which wins over any words after the dice.
      command: { ...fields, label: rolling.label },
      rolling,
      present: ({ viewer, entry }) => rollView(viewer, entry),
    });
  }

  batch(caller: Caller, input: BatchInput): Promise<BatchView> {
    const [rolling, command] = splitRolling(input);
    return this.ledger.execute(caller, {
      rule: batchRule,
      command,
      rolling,
      present: ({ viewer, entry }) => ({
        ...viewChatLines(viewer, entry, batchRule),
        items: rollViews(viewer, entry),
      }),
    });
  }

  amend(caller: Caller, roll: string, input: AmendInput): Promise<RollView> {
    const [rolling, change] = splitRolling(input);
    return this.ledger.execute(caller, {
      rule: amendRule,
      command: { ...change, roll },
      rolling,
      present: ({ viewer, entry }) => rollView(viewer, entry),
    });
  }

  async parse(caller: Caller, { dice, ruleset: named }: ParseParams): Promise<ParsedView> {
    const ruleset = await this.rulesets.inPlay(caller, named);
    const spec = accepted(describeRequest(ruleset, { dice }, 'roll', { inQuery: true }));
    const { code, pool, bonus, label = null, notes = [] } = spec;
    const text = tellMeaning(spec);
    return { text, publicText: text, ruleset: ruleset.id, code, pool, bonus, label, notes };
  }
}
