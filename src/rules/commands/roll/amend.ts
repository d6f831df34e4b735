import { type Amendment, amendRoll, type RollChange, tellRuling, type WildOneRuling } from '../../dice/amend';
import type { Roll } from '../../dice/roll';
import { parseRollId, type RollId } from '../../dice/roll-id';
import { inChat } from '../../kernel/chat';
import { entryNeed, type Need, SHEETS } from '../../kernel/log';
import { gmOnly, isGm, mayRead } from '../../kernel/permission';
import { conflict, forbidden, invalid, isRefusal, notFound, type Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { findTrait } from '../../sheets/find-trait';
import { checkPointsOnFunds } from '../../sheets/money/funds';
import { checkMayCommand } from '../../sheets/ownership';
import { payFor } from '../../sheets/points';
import { type CommandRecord, rulesetOf } from '../command-record';
import { type Event, eventOf } from '../events';
import type { Rule } from '../rule';
import type { PastEntry, Scene } from '../scene';
import { tellRollAt } from './check';
import { checkOf, checkResolved } from './events';
import { type PlannedRoll, secretRoll, withFaces, type WithVisibility } from './planning';
import { pathToOpponent, rematch, sideOf, tellRematch } from './rematch';

export interface AmendCommand {
  /** The id of the roll to replace. */
  readonly roll: string;
  readonly characterPoints?: number;
  readonly reroll?: boolean;
  readonly wildOne?: WildOneRuling;
  /** Real dice for the new throws only. */
  readonly faces?: readonly number[];
}

interface Plan extends PlannedRoll, WithVisibility {
  /** Judges the new roll as the old one was judged, if it was. */
  readonly judge: ((roll: Roll) => Event) | undefined;
  readonly events: readonly Event[];
}

interface EarlierRoll {
  readonly id: RollId;
  readonly entry: PastEntry;
  readonly roll: Roll;
}

/** The kinds of entry whose rolls decide nothing further. Any other roll has changed a sheet or a fight for good. */
export const FREE_STANDING: ReadonlySet<string> = new Set([
  'roll',
  'batch',
  'check',
  'contest',
  'damage',
  'amend',
  'character-check',
  'group-check',
]);

export const noSuchRoll = (id: string): Refusal =>
  notFound('no-such-roll', `There is no roll "${id}". Use the "id" of a roll, with a key of its campaign.`);

export const amendRule: Rule<AmendCommand, Plan> = {
  kind: 'amend',
  needs(command, scene) {
    const id = parseRollId(command.roll);
    if (!id) return [];
    const needs: Need[] = [entryNeed(id.index)];
    const earlier = find(scene, command.roll);
    const roll = earlier?.roll;
    const side = earlier && sideOf(earlier.entry, id.roll);
    if (side) needs.push(...pathToOpponent(scene, side).map(entryNeed));
    if (roll && roll.ruleset !== scene.ruleset.id) needs.push({ kind: 'ruleset', name: roll.ruleset });
    if (roll?.character) needs.push(SHEETS);
    return needs;
  },
  check(scene, command) {
    if (scene.actor.role === 'anonymous')
      return forbidden('key-needed-to-amend', 'Rolls without a key cannot be amended. Roll in a campaign.');
    const change = changeOf(command);
    if (isRefusal(change)) return change;
    const earlier = find(scene, command.roll);
    if (!earlier) return noSuchRoll(command.roll);
    const { id, entry, roll } = earlier;
    const roller = eventOf(entry.events, 'roll-amended')?.roller ?? entry.actor;
    const refusal = checkSender(scene, entry, roller, change) ?? checkOpen(earlier);
    if (refusal) return refusal;

    const ruleset = rulesetOf(entry, roll);
    const amends = { index: id.index, roll: id.roll };
    const amendment = amendRoll(ruleset, roll, change, amends);
    if (isRefusal(amendment)) return amendment;
    const payment = payFromSheet(scene, ruleset, roll, amendment.cost);
    if (isRefusal(payment)) return payment;
    const planned = withFaces(scene, amendment, command.faces);
    if (isRefusal(planned)) return planned;
    const side = sideOf(entry, id.roll);
    const { difficulty, reasons } = checkOf(entry.events, id.roll) ?? {};
    return {
      ...planned,
      visibility: entry.visibility,
      judge: side
        ? rematch(scene, ruleset, side)
        : difficulty === undefined
          ? undefined
          : (fresh) => checkResolved(ruleset, fresh, 0, difficulty, reasons),
      events: [
        { type: 'roll-amended', amends, replaces: command.roll, roller, ...(side && { side }) },
        ...payment,
      ],
    };
  },
  play(_scene, { spec, preset, judge, events }, dice) {
    const roll = dice.roll(spec, preset);
    return judge ? [...events, judge(roll)] : [...events];
  },
  visibility: (_scene, plan) => plan.visibility,
  tell(logged) {
    const told = `${inChat(logged.actorName ?? 'Someone')} ${tellChange(logged)}. ${tellRollAt(logged, 0, null)}`;
    const [roll] = logged.rolls;
    const outcome = roll && tellRematch(rulesetOf(logged, roll), logged.events);
    return outcome ? `${told} ${outcome}` : told;
  },
  summarize: secretRoll,
};

function find({ entries }: Scene, typed: string): EarlierRoll | undefined {
  const id = parseRollId(typed);
  const entry = id && entries.get(id.index);
  const roll = id && entry?.tag === id.tag ? entry.rolls[id.roll] : undefined;
  return id && entry && roll && { id, entry, roll };
}

function changeOf({ characterPoints, reroll, wildOne }: AmendCommand): RollChange | Refusal {
  const changes: RollChange[] = [];
  if (characterPoints) changes.push({ characterPoints });
  if (reroll) changes.push({ reroll });
  if (wildOne) changes.push({ wildOne });
  const [change, another] = changes;
  if (change && !another) return change;
  const pointer = `/${Object.keys(another ?? {})[0] ?? 'characterPoints'}`;
  return invalid('one-change', pointer, 'Give exactly one of "characterPoints", "reroll" and "wildOne".');
}

function checkSender(
  { actor }: Scene,
  entry: PastEntry,
  roller: string,
  change: RollChange,
): Refusal | undefined {
  if (isGm(actor)) return undefined;
  if (actor.id !== roller)
    return forbidden('not-your-roll', 'Only its sender or the game master may amend a roll.');
  if (entry.visibility === 'blind' || !mayRead(actor, entry))
    return gmOnly(actor, 'amend a roll that is hidden from you');
  return 'wildOne' in change ? gmOnly(actor, 'rule on a wild 1') : undefined;
}

function checkOpen({ id, entry, roll }: EarlierRoll): Refusal | undefined {
  if (roll.encounter !== undefined)
    return conflict(
      'roll-in-encounter',
      'A roll in a fight changes only while the fight waits on it, with "respond". Set the encounter’s "askWildOnes" to rule on each wild 1. Afterwards the game master can "undo".',
    );
  if (!FREE_STANDING.has(entry.kind))
    return conflict('roll-settled', 'This roll has already changed a character, so it cannot be amended.');
  if (eventOf(entry.events, 'contest-resolved')?.byLuck)
    return conflict('roll-settled', 'Luck has won this contest, so its rolls cannot be amended.');
  if (entry.events.some((event) => event.type === 'help-given' && event.roll === id.roll))
    return conflict('roll-settled', 'This help is already part of another roll. Amend that one.');
  if (id.roll in entry.amendedIn)
    return conflict(
      'already-amended',
      'This roll has been amended. Amend its latest form, which "amendedBy" leads to.',
    );
  return undefined;
}

function payFromSheet(
  scene: Scene,
  ruleset: Ruleset,
  { character, trait }: Roll,
  cost: Amendment['cost'],
): Event[] | Refusal {
  if (!character || Object.keys(cost).length === 0) return [];
  const sheet = scene.characters.get(character.id);
  if (!sheet)
    return conflict('character-deleted', `${character.name} has been deleted, and has no points to spend.`);
  const named = trait === undefined ? undefined : findTrait(ruleset, sheet, trait);
  const barred =
    named && !isRefusal(named) ? checkPointsOnFunds(ruleset, named, { characterPoints: 1 }) : undefined;
  return checkMayCommand(scene.actor, sheet) ?? barred ?? payFor(ruleset, sheet, cost);
}

function tellChange({ command: { characterPoints = 0, wildOne } }: CommandRecord<AmendCommand>): string {
  if (wildOne) return `rules that the wild 1 ${tellRuling(wildOne)}`;
  if (characterPoints === 0) return 'rerolls';
  return characterPoints === 1 ? 'buys a die' : `buys ${characterPoints} dice`;
}
