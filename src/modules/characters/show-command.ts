import type { WriteOutcome } from '../../platform/ledger/write-request';
import { checkCharacter } from '../../rules/commands/character/check';
import { damageCharacter } from '../../rules/commands/character/damage';
import { headlineOf } from '../../rules/commands/character/tell';
import { eventOf } from '../../rules/commands/events';
import type { Rule } from '../../rules/commands/rule';
import { trackOf } from '../../rules/rulesets/wound-track';
import { maySee } from '../../rules/sheets/ownership';
import type { Sheet } from '../../rules/sheets/sheet';
import { canRead, notesFor, rollViews, viewChatLines, withMisfits } from '../dice/show-rolls';
import type { CharacterCheckView, CharacterCommandView, CharacterDamageView } from './character-command.dto';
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
    notes: notesFor(viewer, entry),
  };
}

export function viewCharacterCheck(outcome: WriteOutcome): CharacterCheckView {
  const { viewer, entry, scene } = outcome;
  const help = rollViews(viewer, entry);
  const roll = help.pop();
  const rest = {
    help,
    notes: notesFor(viewer, entry),
    hidden: roll?.hidden ?? false,
    character: viewCharacter(scene.ruleset, subjectOf(outcome)),
  };
  const { text, publicText } = roll?.hidden
    ? { text: withMisfits(roll.text, entry), publicText: roll.publicText }
    : viewChatLines(viewer, entry, checkCharacter);
  if (roll) {
    const { difficulty, success, margin, degree } = roll;
    return { text, publicText, roll, difficulty, success, margin, degree, ...rest };
  }
  const difficulty = eventOf(entry.body.events, 'success-bought')?.difficulty ?? null;
  return { text, publicText, roll: null, difficulty, success: true, margin: null, degree: null, ...rest };
}

export function viewCharacterDamage(outcome: WriteOutcome): CharacterDamageView {
  const { viewer, entry, scene } = outcome;
  const sheet = subjectOf(outcome);
  const blow = canRead(viewer, entry) ? eventOf(entry.body.events, 'blow-taken') : undefined;
  const lost = Math.abs(eventOf(entry.body.events, 'hit-points-changed')?.by ?? 0);
  return {
    ...viewCommand(outcome, damageCharacter),
    margin: blow?.margin ?? null,
    severity: blow?.severity ?? null,
    wound: sheet.health.wound,
    hitPointsLost: blow && trackOf(scene.ruleset, sheet).countsPoints ? lost : null,
  };
}
