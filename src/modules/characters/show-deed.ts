import { deedOf, type LogEntry } from '../../platform/ledger/log-entry';
import type { Outcome } from '../../platform/ledger/order';
import type { Actor } from '../../rules/campaigns/campaign';
import { maySee } from '../../rules/characters/access';
import type { Sheet } from '../../rules/characters/sheet';
import { headlineOf } from '../../rules/characters/tell';
import type { Rule } from '../../rules/rule';
import type { ToldView } from '../dice/roll.view';
import { canRead, rollViews } from '../dice/show-rolls';
import type { DeedView } from './deed.dto';
import { viewCharacter } from './show-character';

/** The sheet that a command was about, as the command left it. */
export function subjectOf({ entry: { body }, scene }: Outcome): Sheet {
  const id = headlineOf(body.events)?.character ?? body.rolls[0]?.character?.id;
  const sheet = scene.characters.get(id ?? '');
  if (!sheet) throw new RangeError(`Entry ${body.kind} is about no character.`);
  return sheet;
}

export function toldOf(viewer: Actor, entry: LogEntry, rule: Rule): ToldView {
  const deed = deedOf(entry);
  const text = rule.tell(deed);
  const publicText = entry.body.visibility === 'public' ? text : (rule.summarize?.(deed).text ?? '');
  return { text: canRead(viewer, entry) ? text : publicText, publicText };
}

/** What every command on a character answers with. */
export function viewDeed(viewer: Actor, outcome: Outcome, rule: Rule): DeedView {
  const { entry, scene } = outcome;
  const sheet = subjectOf(outcome);
  return {
    ...toldOf(viewer, entry, rule),
    character: maySee(viewer, sheet) ? viewCharacter(scene.ruleset, sheet) : null,
    rolls: rollViews(viewer, entry),
    notes: canRead(viewer, entry) ? (entry.body.notes ?? []) : [],
  };
}
