import { inChat } from '../../kernel/chat';
import { SHEETS } from '../../kernel/log';
import { isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf, allParts, under } from '../../kernel/results';
import type { Ruleset } from '../../rulesets/ruleset';
import { luckOf } from '../../sheets/attempt';
import type { SheetChange } from '../../sheets/events';
import type { Sheet } from '../../sheets/sheet';
import { checkDiceOrSheet, contestEffects, readTask, type TaskFields } from '../../sheets/situations';
import { eventOf } from '../events';
import { contestResolved } from '../roll/events';
import {
  type PlannedRoll,
  planRoll,
  type RollRequest,
  rulesetAndVisibility,
  rulesetsNamed,
  secretRoll,
  type SheetlessFields,
  type WithVisibility,
} from '../roll/planning';
import { toldRolls } from '../roll/roll';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
import { rolled } from './attempt';
import { RollPlanner } from './rollers';

/** Either `dice`, or a `character` and a `trait`. */
export interface Contestant extends Partial<RollRequest>, Partial<TaskFields> {
  readonly character?: string;
  readonly using?: readonly string[];
  /** What the chat line calls it. */
  readonly name?: string;
  /** Spends luck to win, whatever the dice show. */
  readonly luck?: boolean;
}

export interface ContestCommand extends SheetlessFields {
  readonly first: Contestant;
  readonly second: Contestant;
}

const PARTIES = ['first', 'second'] as const;
type Party = (typeof PARTIES)[number];
const UNNAMED = { first: 'First', second: 'Second' };

interface Side extends PlannedRoll {
  readonly payment: readonly SheetChange[];
}

interface Plan extends WithVisibility {
  readonly ruleset: Ruleset;
  readonly sides: readonly Side[];
  readonly lucky: Party | undefined;
}

export const contestRule: Rule<ContestCommand, Plan> = {
  kind: 'contest',
  needs: (command) => [
    ...rulesetsNamed(command),
    ...(PARTIES.some((party) => command[party].character !== undefined) ? [SHEETS] : []),
  ],
  check(scene, command) {
    const table = rulesetAndVisibility(scene, command);
    if (isRefusal(table)) return table;
    const planner = new RollPlanner(scene);
    const sheets = allOf(
      PARTIES.map((party) => under(`/${party}`, sheetOf(scene, table.ruleset, planner, command[party]))),
    );
    if (isRefusal(sheets)) return sheets;
    const sides = allOf(
      PARTIES.map((party, at) => {
        const sheet = sheets[at];
        const side = sheet
          ? planFromSheet(scene, planner, command[party], sheet, sheets[1 - at])
          : planFromDice(scene, table.ruleset, command[party]);
        return under(`/${party}`, side);
      }),
    );
    // Luck on both sides cancels out.
    const [lucky, alsoLucky] = PARTIES.filter((party) => command[party].luck);
    return isRefusal(sides) ? sides : { ...table, sides, lucky: alsoLucky ? undefined : lucky };
  },
  play(_scene, { ruleset, sides, lucky }, dice) {
    // The dice are thrown even where luck decides, because every contest is answered with two rolls.
    const [first = 0, second = 0] = sides.map(({ spec, preset }) => dice.roll(spec, preset).total);
    return [
      ...sides.flatMap(({ payment }) => payment),
      lucky
        ? { type: 'contest-resolved', winner: lucky, margin: 0, byLuck: true }
        : contestResolved(ruleset, first, second),
    ];
  },
  visibility: (_scene, plan) => plan.visibility,
  tell(logged) {
    const { command } = logged;
    const nameOf = (party: Party): string =>
      inChat(command[party].name ?? logged.rolls[PARTIES.indexOf(party)]?.character?.name ?? UNNAMED[party]);
    const { winner = 'tie', margin = 0, byLuck } = eventOf(logged.events, 'contest-resolved') ?? {};
    if (byLuck && winner !== 'tie')
      return `${nameOf(winner)} spends luck, and wins the contest against ${nameOf(winner === 'first' ? 'second' : 'first')}.`;

    const told = toldRolls({ ...logged, rolls: logged.rolls.map(({ character, ...roll }) => roll) }, null);
    const rolls = PARTIES.map((party, at) => `${nameOf(party)} rolls ${told[at] ?? ''}.`).join(' ');
    const opening = command.first.luck && command.second.luck ? 'Both spend luck, so the dice decide. ' : '';
    if (winner === 'tie') return `${opening}${rolls} It is a tie.`;
    return `${opening}${rolls} ${nameOf(winner)} wins ${margin === 0 ? 'the tie' : `by ${margin}`}.`;
  },
  summarize: secretRoll,
};

/** The sheet that a side rolls from, or undefined for one that gives its dice. */
function sheetOf(
  scene: Scene,
  ruleset: Ruleset,
  planner: RollPlanner,
  side: Contestant,
): Sheet | undefined | Refusal {
  const refusal = checkDiceOrSheet(side, ruleset.id === scene.ruleset.id);
  return refusal ?? (side.character === undefined ? undefined : planner.roller(side.character, side));
}

function planFromDice(scene: Scene, ruleset: Ruleset, { dice = '', ...fields }: Contestant): Side | Refusal {
  const luck = fields.luck ? luckOf(ruleset) : undefined;
  const roll = isRefusal(luck) ? luck : planRoll(scene, ruleset, { ...fields, dice }, 'contest');
  return isRefusal(roll) ? roll : { ...roll, payment: [] };
}

function planFromSheet(
  { ruleset }: Scene,
  planner: RollPlanner,
  { trait = '', luck, label, ...fields }: Contestant,
  sheet: Sheet,
  other: Sheet | undefined,
): Side | Refusal {
  const parts = allParts(
    readTask(ruleset, sheet, { ...fields, trait }, other),
    luck ? luckOf(ruleset) : undefined,
  );
  if (isRefusal(parts)) return parts;
  const [task, point] = parts;
  const cost = point && { [point.id]: 1 };
  const attempt = planner.plan(
    sheet,
    task.trait,
    { ...fields, purpose: fields.purpose ?? 'contest' },
    contestEffects(task),
    cost,
  );
  if (isRefusal(attempt)) return attempt;
  const { spec, preset } = rolled(attempt);
  return { spec: { ...spec, label }, preset, payment: attempt.payment };
}
