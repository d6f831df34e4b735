import { gmOnly } from '../../campaigns/permission';
import { inChat, listed } from '../../chat';
import { encounterWith } from '../../combat/encounter';
import { conflict, invalid, isRefusal, type Refusal } from '../../refusal';
import { eventOf } from '../../resolution/events';
import { type Rule, SHEETS } from '../../rule';
import type { Ruleset } from '../../rulesets/ruleset';
import { checkNotFighting, commanded, type ForCharacter } from '../access';
import { unreadable } from '../build';
import { describeGear } from '../describe';
import type { GearDescription, Revision } from '../description';
import type { SheetChanges } from '../events';
import { defined, Faults } from '../faults';
import { withChooser } from '../find-character';
import { sheetVisibility } from '../ownership';
import { revise } from '../revise';
import { checkRoom, ownerFor } from '../roster';
import type { NewSheet, Sheet } from '../sheet';
import { about, subjectName, summarizeAs } from '../tell';
import { findGear } from '../weapons';

export interface Edit extends Revision {
  readonly owner?: string | null;
  /** Joins the gear that is there, where `gear` would replace it. */
  readonly addGear?: readonly GearDescription[];
  readonly removeGear?: readonly string[];
}

export interface EditCommand extends ForCharacter {
  readonly changes: Edit;
}

/** What no rule reads, and so a player may change. */
const WORDS: readonly string[] = ['name', 'notes', 'personality', 'open'] satisfies (keyof Edit)[];

/** What a fight keeps track of, or must be able to undo. */
const FOUGHT_OVER = ['health', 'gear', 'inHand', 'stats', 'woundLevels'] as const;

export const editCharacter: Rule<EditCommand, { sheet: Sheet; changes: SheetChanges }> = {
  kind: 'character-edit',
  needs: () => [SHEETS],
  check(scene, command) {
    const sheet = commanded(scene, command);
    if (isRefusal(sheet)) return sheet;
    const edit = command.changes;
    const free = Object.keys(defined(edit)).find((field) => !WORDS.includes(field));
    const forbidden =
      free && gmOnly(scene.actor, `edit "${free}". A player may change ${listed(WORDS, 'and')}`);
    if (forbidden) return forbidden;

    const owner = edit.owner === undefined ? sheet.owner : ownerFor(scene, edit.owner);
    if (isRefusal(owner)) return owner;
    const edited = applyEdit(scene.ruleset, { ...sheet, owner }, edit);
    if (isRefusal(edited)) return edited;
    const changes = differences(sheet, withChooser(scene, edited, sheet));
    const fighting = FOUGHT_OVER.some((field) => field in changes)
      ? checkNotFighting(scene, sheet, 'Change its health and gear with the encounter’s "adjust" command.')
      : undefined;
    return fighting ?? checkRoom(scene, [edited]) ?? { sheet, changes };
  },
  play: (_scene, { sheet, changes }) => [{ type: 'character-edited', ...about(sheet), changes }],
  visibility: (_scene, { sheet, changes }) => sheetVisibility({ ...sheet, ...changes }),
  tell(deed) {
    const { chosenByPlayer, ...changes } = eventOf(deed.events, 'character-edited')?.changes ?? {};
    const fields = Object.keys(changes).sort();
    return `${inChat(deed.actorName ?? 'Someone')} edits ${subjectName(deed)}: ${listed(fields, 'and') || 'no change'}.`;
  },
  summarize: summarizeAs('is edited'),
};

function applyEdit(
  game: Ruleset,
  sheet: NewSheet,
  { addGear, removeGear, ...revision }: Edit,
): NewSheet | Refusal {
  const faults = new Faults();
  if (!addGear && !removeGear) {
    const revised = revise(game, sheet, revision, faults);
    return faults.all.length > 0 ? unreadable(faults) : revised;
  }
  if (revision.gear)
    return invalid('invalid-character', '/gear', 'Send either "gear", or "addGear" and "removeGear".');

  let kept = sheet.gear;
  removeGear?.forEach((name, index) => {
    const item = faults.take(findGear(game, { ...sheet, gear: kept }, name, `/removeGear/${index}`));
    kept = kept.filter((one) => one !== item);
  });
  const gear = [
    ...kept.map((item) => ({ ...describeGear(game, sheet, item), custom: true })),
    ...(addGear ?? []),
  ];
  const revised = revise(game, sheet, { ...revision, gear }, faults);
  const moved = new Faults();
  for (const { pointer, detail } of faults.all)
    moved.add(
      pointer.replace(/^\/gear\/(\d+)/, (_, at: string) => `/addGear/${Number(at) - kept.length}`),
      detail,
    );
  return moved.all.length > 0 ? unreadable(moved) : revised;
}

function differences(before: NewSheet, after: NewSheet): SheetChanges {
  return Object.fromEntries(
    Object.entries(after).filter(([field, value]) => !same(value, before[field as keyof NewSheet])),
  );
}

/** Equality of JSON, in any order of keys: a sheet read back from the log has them sorted. */
function same(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || one === null || other === null)
    return one === other;
  const others = new Map(Object.entries(other));
  const entries = Object.entries(one);
  return entries.length === others.size && entries.every(([key, value]) => same(value, others.get(key)));
}

export const deleteCharacter: Rule<ForCharacter, Sheet> = {
  kind: 'character-delete',
  needs: () => [SHEETS],
  check(scene, command) {
    const sheet = commanded(scene, command);
    if (isRefusal(sheet) || !encounterWith(scene.encounters, sheet.id)) return sheet;
    return conflict(
      'in-encounter',
      `${sheet.name} is in an encounter that has not ended. Have it leave first.`,
    );
  },
  play: (_scene, sheet) => [{ type: 'character-deleted', ...about(sheet) }],
  visibility: (_scene, sheet) => sheetVisibility(sheet),
  tell: (deed) => `${inChat(deed.actorName ?? 'Someone')} deletes ${subjectName(deed)}.`,
  summarize: summarizeAs('leaves the campaign'),
};
