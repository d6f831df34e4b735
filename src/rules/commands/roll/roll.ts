import { checkDiceInAll } from '../../dice/dice-limits';
import { tellRoll } from '../../dice/tell';
import { cutShort, inChat } from '../../kernel/chat';
import { LIMITS } from '../../kernel/limits';
import { invalid, isRefusal } from '../../kernel/refusal';
import { allOf, under } from '../../kernel/results';
import { type CommandRecord, rulesetOf } from '../command-record';
import type { Rule } from '../rule';
import {
  type PlannedRoll,
  planRoll,
  type RollRequest,
  rulesetAndVisibility,
  rulesetNamed,
  rulesetsNamed,
  secretRoll,
  type WithVisibility,
  type SheetlessFields,
} from './planning';

export interface RollCommand extends SheetlessFields, RollRequest {}

export interface BatchCommand extends SheetlessFields {
  readonly rolls: readonly (RollRequest & Pick<SheetlessFields, 'ruleset'>)[];
}

const MAX_TOLD = 10;

export const rollRule: Rule<RollCommand, PlannedRoll & WithVisibility> = {
  kind: 'roll',
  needs: (command) => rulesetsNamed(command),
  check(scene, command) {
    const table = rulesetAndVisibility(scene, command);
    if (isRefusal(table)) return table;
    const planned = planRoll(scene, table.ruleset, command, 'roll');
    return isRefusal(planned) ? planned : { ...planned, visibility: table.visibility };
  },
  play(_scene, { spec, preset }, dice) {
    dice.roll(spec, preset);
    return [];
  },
  visibility: (_scene, plan) => plan.visibility,
  tell: (logged) => `${toldRolls(logged, logged.actorName).join('')}.`,
  summarize: secretRoll,
};

export const batchRule: Rule<BatchCommand, WithVisibility & { rolls: PlannedRoll[] }> = {
  kind: 'batch',
  needs: (command) => rulesetsNamed(command, ...command.rolls),
  check(scene, command) {
    if (command.rolls.length < 1 || command.rolls.length > LIMITS.rollsPerBatch)
      return invalid('batch-size', '/rolls', `A batch has 1 to ${LIMITS.rollsPerBatch} rolls.`);
    const table = rulesetAndVisibility(scene, command);
    if (isRefusal(table)) return table;
    const rolls = allOf(
      command.rolls.map((fields, at) => {
        const ruleset = fields.ruleset === undefined ? table.ruleset : rulesetNamed(scene, fields.ruleset);
        return under(`/rolls/${at}`, isRefusal(ruleset) ? ruleset : planRoll(scene, ruleset, fields, 'roll'));
      }),
    );
    if (isRefusal(rolls)) return rolls;
    return (
      checkDiceInAll(
        rolls.map(({ spec }) => spec),
        '/rolls',
      ) ?? { rolls, visibility: table.visibility }
    );
  },
  play(_scene, { rolls }, dice) {
    for (const { spec, preset } of rolls) dice.roll(spec, preset);
    return [];
  },
  visibility: (_scene, plan) => plan.visibility,
  tell(logged) {
    const who = logged.actorName === null ? '' : `${inChat(logged.actorName)} rolls `;
    return `${who}${cutShort(toldRolls(logged, null), MAX_TOLD).join('; ')}.`;
  },
  summarize: secretRoll,
};

export function toldRolls(logged: CommandRecord, roller: string | null): string[] {
  return logged.rolls.map((roll) => tellRoll(rulesetOf(logged, roll), roll, roller));
}
