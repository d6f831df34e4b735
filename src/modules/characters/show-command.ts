import type { WriteOutcome } from '../../platform/ledger/write-request';
import { headlineOf } from '../../rules/commands/character/tell';
import type { Rule } from '../../rules/commands/rule';
import { maySee } from '../../rules/sheets/ownership';
import type { Sheet } from '../../rules/sheets/sheet';
import { canRead, rollViews, viewChatLines } from '../dice/show-rolls';
import type { CharacterCommandView } from './character-command.dto';
import { viewCharacter } from './show-character';

/** Finds the sheet that a command was about, as the command left it. */
export function subjectOf({ entry: { body }, scene }: WriteOutcome): Sheet {
  const id = headlineOf(body.events)?.character ?? body.rolls.at(-1)?.character?.id;
  const sheet = scene.characters.get(id ?? '');
  if (!sheet) throw new RangeError(`Entry ${body.kind} is about no character.`);
  return sheet;
}

/** Shows the part of the answer that all commands on a character share. */
export function viewCommand(outcome: WriteOutcome, rule: Rule): CharacterCommandView {
  const { viewer, entry, scene } = outcome;
  const sheet = subjectOf(outcome);
  return {
    ...viewChatLines(viewer, entry, rule),
    character: maySee(viewer, sheet) ? viewCharacter(scene.ruleset, sheet) : null,
    rolls: rollViews(viewer, entry),
    notes: canRead(viewer, entry) ? (entry.body.notes ?? []) : [],
  };
}
