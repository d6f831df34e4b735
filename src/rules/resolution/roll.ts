import { inChat } from '../chat';
import { checkDiceInAll } from '../dice/dice-limits';
import { allOf } from '../dice/request';
import { cutShort, rulesetOf, tellRoll } from '../dice/tell';
import { LIMITS } from '../limits';
import { invalid, isRefusal } from '../refusal';
import type { Deed, Rule } from '../rule';
import {
  gameNamed,
  type PlannedRoll,
  planRoll,
  rulesetsNamed,
  secretRoll,
  setTable,
  type Shown,
  type Stateless,
  type RollRequest,
  under,
} from './planning';

export interface RollCommand extends Stateless, RollRequest {}

export interface BatchCommand extends Stateless {
  readonly rolls: readonly (RollRequest & Pick<Stateless, 'ruleset'>)[];
}

const MOST_TOLD = 10;

export const rollRule: Rule<RollCommand, PlannedRoll & Shown> = {
  kind: 'roll',
  needs: (command) => rulesetsNamed(command),
  check(scene, command) {
    const table = setTable(scene, command);
    if (isRefusal(table)) return table;
    const planned = planRoll(scene, table.game, command, 'roll');
    return isRefusal(planned) ? planned : { ...planned, visibility: table.visibility };
  },
  play(_scene, { spec, handful }, dice) {
    dice.roll(spec, handful);
    return [];
  },
  visibility: (_scene, plan) => plan.visibility,
  tell: (deed) => `${toldRolls(deed, deed.actorName).join('')}.`,
  summarize: secretRoll,
};

export const batchRule: Rule<BatchCommand, Shown & { rolls: PlannedRoll[] }> = {
  kind: 'batch',
  needs: (command) => rulesetsNamed(command, ...command.rolls),
  check(scene, command) {
    if (command.rolls.length < 1 || command.rolls.length > LIMITS.rollsPerBatch)
      return invalid('batch-size', '/rolls', `A batch has 1 to ${LIMITS.rollsPerBatch} rolls.`);
    const table = setTable(scene, command);
    if (isRefusal(table)) return table;
    const rolls = allOf(
      command.rolls.map((fields, at) => {
        const game = fields.ruleset === undefined ? table.game : gameNamed(scene, fields.ruleset);
        return under(`/rolls/${at}`, isRefusal(game) ? game : planRoll(scene, game, fields, 'roll'));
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
    for (const { spec, handful } of rolls) dice.roll(spec, handful);
    return [];
  },
  visibility: (_scene, plan) => plan.visibility,
  tell(deed) {
    const who = deed.actorName === null ? '' : `${inChat(deed.actorName)} rolls `;
    return `${who}${cutShort(toldRolls(deed, null), MOST_TOLD).join('; ')}.`;
  },
  summarize: secretRoll,
};

export function toldRolls(deed: Deed, roller: string | null): string[] {
  return deed.rolls.map((roll) => tellRoll(rulesetOf(deed, roll), roll, roller));
}
