import { commandRecordOf, type StoredEntry } from '../../platform/ledger/log-entry';
import { rulesetOf } from '../../rules/commands/command-record';
import { eventOf } from '../../rules/commands/events';
import { amendRule, FREE_STANDING } from '../../rules/commands/roll/amend';
import { tellRollAt } from '../../rules/commands/roll/check';
import { checkOf } from '../../rules/commands/roll/events';
import { secretRoll } from '../../rules/commands/roll/planning';
import type { Rule } from '../../rules/commands/rule';
import { degreeOf } from '../../rules/dice/outcome';
import type { Roll } from '../../rules/dice/roll';
import { rollId } from '../../rules/dice/roll-id';
import { otherReading, tellMisfits, tellSpec } from '../../rules/dice/tell';
import { type Actor, ANONYMOUS } from '../../rules/kernel/campaign';
import { inChat } from '../../rules/kernel/chat';
import { mayRead } from '../../rules/kernel/permission';
import type { AmendedOutcomeView, ChatLinesView, RollView } from './roll.view';

export const canRead = (viewer: Actor, { body, revealed }: StoredEntry): boolean =>
  mayRead(viewer, { actor: body.actor, visibility: body.visibility, revealed });

/**
 * Shows an entry's rolls as this viewer may see them. An entry that is hidden from them gives rolls with `hidden: true`
 * only if the request fixed how many there are: in an attack, even their number would tell whether it hit.
 */
export function rollViews(viewer: Actor, entry: StoredEntry): RollView[] {
  const { rolls, kind } = entry.body;
  if (canRead(viewer, entry)) return rolls.map((roll, position) => shown(entry, roll, position));
  if (!FREE_STANDING.has(kind)) return [];
  return rolls.map((roll, position) =>
    isAskedBy(viewer, entry) ? blind(entry, roll, position) : withheld(entry, position),
  );
}

/** Shows one roll, and throws if the entry does not have it. */
export function rollView(viewer: Actor, entry: StoredEntry, position = 0): RollView {
  const roll = entry.body.rolls[position];
  if (!roll) throw new RangeError(`Entry ${entry.index} has no roll ${position}.`);
  if (canRead(viewer, entry)) return shown(entry, roll, position);
  return isAskedBy(viewer, entry) ? blind(entry, roll, position) : withheld(entry, position);
}

/** Whether the viewer's own request settled all that was rolled. A helper's hidden dice are part of the roll after them. */
const isAskedBy = (viewer: Actor, { body }: StoredEntry): boolean =>
  body.actor === viewer.id && FREE_STANDING.has(body.kind) && !eventOf(body.events, 'help-given');

/** A note may quote a roll's code, so it is only for someone who may read the entry. */
export const notesFor = (viewer: Actor, entry: StoredEntry): readonly string[] =>
  canRead(viewer, entry) ? (entry.body.notes ?? []) : [];

/**
 * Ends a chat line by saying which real dice did not fit. The sender of a blind check may hear that, since the check's
 * pools are settled before any die is thrown. In a fight it would give away which rolls were made.
 */
export function withMisfits(told: string, { body: { notes } }: StoredEntry): string {
  const misfits = notes && tellMisfits(notes);
  return misfits ? `${told} ${misfits}` : told;
}

/** Tells a whole entry. It is only for someone who may read the entry. */
export const tellEntry = (entry: StoredEntry, rule: Pick<Rule, 'tell'>): string =>
  withMisfits(rule.tell(commandRecordOf(entry)), entry);

/** Writes the chat lines of a whole entry. */
export function viewChatLines(
  viewer: Actor,
  entry: StoredEntry,
  rule: Pick<Rule, 'tell' | 'summarize'>,
): ChatLinesView {
  const text = tellEntry(entry, rule);
  const publicText = isOpen(entry) ? text : (rule.summarize?.(commandRecordOf(entry)).text ?? '');
  return { text: canRead(viewer, entry) ? text : publicText, publicText };
}

const isOpen = ({ body, revealed }: StoredEntry): boolean => body.visibility === 'public' || revealed;
const secretText = (entry: StoredEntry): string => secretRoll(commandRecordOf(entry)).text;

/** Shows what any member may know. The two fuller views add to this one, so a new field is secret by default. */
function withheld(entry: StoredEntry, position: number, text = secretText(entry)): RollView {
  const { index, leaf, body } = entry;
  return {
    // The text comes first, for whoever reads the JSON by eye.
    text,
    publicText: text,
    total: null,
    id: rollId({ index, roll: position, tag: body.tag }),
    ruleset: null,
    purpose: null,
    code: null,
    source: null,
    at: body.at,
    member: body.actor === ANONYMOUS.id ? null : body.actor,
    character: null,
    trait: null,
    encounter: null,
    label: null,
    visibility: body.visibility,
    hidden: true,
    undone: entry.undone,
    amends: null,
    amendedBy: null,
    pool: null,
    dice: null,
    bonus: null,
    modifiers: [],
    points: {},
    complication: null,
    otherReading: null,
    difficulty: null,
    success: null,
    margin: null,
    degree: null,
    outcome: null,
    notes: [],
    proof: {
      index,
      commitment: leaf.commitment,
      serverSeed: null,
      clientSeed: null,
      nextCommitment: leaf.nextCommitment,
    },
  };
}

/** Adds what was settled before any die was thrown. */
function addRequest(view: RollView, entry: StoredEntry, roll: Roll, position: number): RollView {
  const { dice, sides, wildDie, scoring, bought, boughtExplode, successFrom } = roll.pool;
  view.ruleset = roll.ruleset;
  view.purpose = roll.purpose;
  view.code = roll.code;
  view.source = roll.source;
  view.character = roll.character?.id ?? null;
  view.trait = roll.trait ?? null;
  view.encounter = roll.encounter ?? null;
  view.label = roll.label ?? null;
  view.pool = { dice, sides, wildDie, scoring, bought, boughtExplode, successFrom };
  view.bonus = roll.bonus;
  view.modifiers = roll.modifiers?.map(({ value, reason }) => ({ value, reason })) ?? [];
  view.points = roll.points ?? {};
  view.difficulty = checkOf(entry.body.events, position)?.difficulty ?? null;
  view.notes = roll.notes ?? [];
  return view;
}

function blind(entry: StoredEntry, roll: Roll, position: number): RollView {
  const view = addRequest(withheld(entry, position), entry, roll, position);
  const who = inChat(roll.character?.name ?? entry.body.actorName ?? 'Someone');
  view.text = `${who} rolls ${tellSpec(rulesetOf(entry, roll), roll)}. Only the game master sees the result.`;
  return view;
}

function shown(entry: StoredEntry, roll: Roll, position: number): RollView {
  const { body } = entry;
  const logged = commandRecordOf(entry);
  const text = body.kind === amendRule.kind ? (amendRule as Rule).tell(logged) : tellRollAt(logged, position);
  const check = checkOf(body.events, position);
  const view = addRequest(withheld(entry, position, text), entry, roll, position);
  if (!isOpen(entry)) view.publicText = secretText(entry);
  view.hidden = false;
  view.amends = amendedId(entry, roll);
  view.amendedBy = entry.amendedBy[position] ?? null;
  view.dice = roll.dice.map(({ sides, face, role, value, carried }) => ({
    sides,
    face,
    role,
    value,
    carried,
  }));
  view.total = roll.total;
  view.complication = roll.complication;
  view.otherReading = otherReading(roll) ?? null;
  view.success = check?.success ?? null;
  view.margin = check?.margin ?? null;
  view.degree = (check && degreeOf(rulesetOf(entry, roll), check)) ?? null;
  if (roll.amends) view.outcome = amendedOutcome(entry);
  view.proof.serverSeed = body.serverSeed;
  view.proof.clientSeed = body.clientSeed;
  if (body.seed !== null) view.proof.seed = body.seed;
  return view;
}

function amendedId({ index, body }: StoredEntry, { amends }: Roll): string | null {
  if (!amends) return null;
  if (amends.index === index) return rollId({ ...amends, tag: body.tag });
  return eventOf(body.events, 'roll-amended')?.replaces ?? null;
}

function amendedOutcome({ body }: StoredEntry): AmendedOutcomeView | null {
  const contest = eventOf(body.events, 'contest-resolved');
  const blow = eventOf(body.events, 'damage-resolved');
  const settled = contest ?? blow;
  if (!settled) return null;
  const { severity = null, wound = null, hitPointsLost = null, hitPoints = null } = blow ?? {};
  return {
    margin: settled.margin,
    winner: contest?.winner ?? null,
    severity,
    wound,
    hitPointsLost,
    hitPoints,
  };
}
