import { checkDiceInAll } from '../../dice/dice-limits';
import type { Difficulty } from '../../dice/outcome';
import { cutShort, inChat, listed } from '../../kernel/chat';
import { LIMITS } from '../../kernel/limits';
import { SHEETS, type Visibility } from '../../kernel/log';
import { gmOnly } from '../../kernel/permission';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { about, type SheetChange } from '../../sheets/events';
import { findCharacter } from '../../sheets/find-character';
import { type Goal, readCheck } from '../../sheets/goals';
import { checkMayCommand } from '../../sheets/ownership';
import type { Sheet } from '../../sheets/sheet';
import type { TaskFields } from '../../sheets/situations';
import { planPaidAttempt, rolled, type SheetRollFields } from '../character/attempt';
import { sentences } from '../character/tell';
import type { CommandRecord } from '../command-record';
import type { Event } from '../events';
import { tellEachRoll } from '../roll/check';
import { checkOf, checkResolved } from '../roll/events';
import { type PlannedRoll, secretRoll } from '../roll/planning';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
import { charactersNamed, theParty } from './party';

export interface GroupCheckCommand extends TaskFields, Pick<SheetRollFields, 'modifiers' | 'wildDie'> {
  /** The living player characters, when left out. */
  readonly characters?: readonly string[];
  readonly difficulty?: Difficulty;
  readonly visibility?: Visibility;
}

interface PlannedCheck extends PlannedRoll {
  readonly payment: readonly SheetChange[];
  readonly goal: Goal | undefined;
}

interface Plan {
  readonly rollers: readonly PlannedCheck[];
  /** Those who are unconscious, or have no die left to roll. */
  readonly unable: readonly Sheet[];
  readonly visibility: Visibility;
}

/** One trait, rolled by each of several characters from their own sheets. */
export const groupCheck: Rule<GroupCheckCommand, Plan> = {
  kind: 'group-check',
  needs: () => [SHEETS],
  check(scene, command) {
    const sheets = groupOf(scene, command);
    if (isRefusal(sheets)) return sheets;
    const [rollers, unable]: [PlannedCheck[], Sheet[]] = [[], []];
    for (const sheet of sheets) {
      const roller = planRoller(scene, sheet, command);
      if (!isRefusal(roller)) rollers.push(roller);
      else if (roller.code === 'cannot-act' || roller.code === 'no-dice') unable.push(sheet);
      else return roller;
    }
    if (rollers.length === 0)
      return conflict(
        'nobody-to-roll',
        'Nobody can make this check. Name "characters" who are conscious and have a die to roll.',
      );
    const tooMany = checkDiceInAll(
      rollers.map(({ spec }) => spec),
      '/characters',
    );
    return tooMany ?? { rollers, unable, visibility: command.visibility ?? 'public' };
  },
  play: ({ ruleset }, { rollers, unable }, dice) => [
    ...rollers.flatMap(({ spec, payment, goal }, position): Event[] => {
      const roll = dice.roll(spec);
      return goal
        ? [...payment, checkResolved(ruleset, roll, position, goal.difficulty, goal.reasons)]
        : [...payment];
    }),
    ...unable.map((sheet) => ({ type: 'roll-skipped', ...about(sheet) }) as const),
  ],
  rollerNamed(scene, _plan, typed) {
    const sheet = findCharacter(scene, typed);
    return isRefusal(sheet) ? undefined : sheet.id;
  },
  visibility: (_scene, plan) => plan.visibility,
  tell: tellGroup,
  summarize: secretRoll,
};

function groupOf(scene: Scene, { characters }: GroupCheckCommand): Sheet[] | Refusal {
  const sheets = characters
    ? charactersNamed(scene, characters, '/characters')
    : (gmOnly(scene.actor, 'roll for the whole party. Name your own "characters"') ?? theParty(scene));
  if (isRefusal(sheets)) return sheets;
  if (sheets.length > LIMITS.rollsPerBatch)
    return invalid(
      'too-many-dice',
      '/characters',
      `One check may have ${LIMITS.rollsPerBatch} rollers. Name the "characters".`,
    );
  return sheets.map((sheet) => checkMayCommand(scene.actor, sheet)).find(isRefusal) ?? sheets;
}

function planRoller(scene: Scene, sheet: Sheet, command: GroupCheckCommand): PlannedCheck | Refusal {
  const check = readCheck(scene.ruleset, sheet, command);
  if (isRefusal(check)) return check;
  const { task, goal } = check;
  const attempt = planPaidAttempt(scene, sheet, task.trait, command, task.effects);
  return isRefusal(attempt) ? attempt : { ...rolled(attempt), payment: attempt.payment, goal };
}

const MAX_IN_FULL = 6;
const MAX_NAMED = 20;

/** A few rolls are told in full, and more by their totals. */
function tellGroup(logged: CommandRecord): string {
  const { rolls, events } = logged;
  const checks = rolls.flatMap((_roll, position) => checkOf(events, position) ?? []);
  const successes = checks.filter(({ success }) => success).length;
  const unable = events.flatMap((event) => (event.type === 'roll-skipped' ? inChat(event.subject.name) : []));
  const told = rolls.length > MAX_IN_FULL ? tellTotals(logged) : tellEachRoll(logged);
  const verdict = sentences(
    unable.length > 0 &&
      `${unable.length > MAX_NAMED ? `${unable.length} others` : listed(unable, 'and')} cannot roll`,
    checks.length > 0 &&
      `${successes} of ${checks.length + unable.length} ${successes === 1 ? 'succeeds' : 'succeed'}`,
  );
  return `${told} ${verdict}`.trimEnd();
}

/** `They roll search: Mara 12 (success), Tom 5 (failure).` */
function tellTotals({ rolls, events }: CommandRecord): string {
  const totals = rolls.map(({ character, total }, position) => {
    const check = checkOf(events, position);
    return `${inChat(character?.name ?? '')} ${total}${check ? ` (${check.success ? 'success' : 'failure'})` : ''}`;
  });
  return `They roll ${inChat(rolls[0]?.trait ?? '')}: ${cutShort(totals, MAX_NAMED).join(', ')}.`;
}
