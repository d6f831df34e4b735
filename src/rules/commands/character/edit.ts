import type { Attack } from '../../combat/state/attack';
import { encounterWith, stepsWaiting } from '../../combat/state/encounter';
import { attacksIn } from '../../combat/state/step';
import { inChat, listed } from '../../kernel/chat';
import { Faults } from '../../kernel/faults';
import { SHEETS } from '../../kernel/log';
import { defined, isSameJson, own } from '../../kernel/objects';
import { gmOnly } from '../../kernel/permission';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { unreadable } from '../../sheets/creation/build';
import { describeGear } from '../../sheets/creation/describe';
import type { GearDescription, SheetEdit } from '../../sheets/creation/description';
import { revise } from '../../sheets/creation/revise';
import { about, type SheetChanges } from '../../sheets/events';
import { withChooser } from '../../sheets/find-character';
import { sheetVisibility } from '../../sheets/ownership';
import { checkRoom } from '../../sheets/roster';
import type { NewSheet, Sheet } from '../../sheets/sheet';
import { findGear } from '../../sheets/weapons';
import { eventOf } from '../events';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
import { checkNotFighting, commanded, type ForCharacter, ownerFor } from './access';
import { subjectName, summarizeAs } from './tell';

export interface Edit extends SheetEdit {
  readonly owner?: string | null;
  /** Joins the gear that is there, where `gear` would replace it. */
  readonly addGear?: readonly GearDescription[];
  readonly removeGear?: readonly string[];
}

export interface EditCommand extends ForCharacter {
  readonly changes: Edit;
}

/** No rule reads these fields, so a player may change them. */
const WORDS: readonly string[] = ['name', 'notes', 'personality', 'open'] satisfies (keyof Edit)[];

/** A fight keeps track of these fields, or must be able to undo them. Each has the advice for its refusal. */
const FOUGHT_OVER = {
  health: 'Change its health with the encounter’s "adjust" command.',
  effects: 'Give it effects, and end them, one by one.',
  stats: 'Its stats can be edited when that has ended. An effect can change its numbers meanwhile.',
  woundLevels: 'Its wound levels can be edited when that has ended.',
  options: 'Its options can be edited when that has ended. An effect can lend it one meanwhile.',
};

/** Gear may change hands in a fight, except for the weapon of an attack that has yet to finish. */
function checkFight(
  scene: Scene,
  sheet: Sheet,
  edited: NewSheet,
  changes: SheetChanges,
): Refusal | undefined {
  const [, instead] = Object.entries(FOUGHT_OVER).find(([field]) => field in changes) ?? [];
  if (instead !== undefined) return checkNotFighting(scene, sheet, instead);
  const encounter = encounterWith(scene.encounters, sheet.id);
  const attacks = stepsWaiting(encounter ?? {})
    .flatMap(attacksIn)
    .filter(({ attacker }) => attacker === sheet.id);
  const weaponIn = (gear: NewSheet['gear'], { weapon }: Attack) =>
    gear.find(({ id }) => id === weapon)?.weapon;
  if (attacks.every((attack) => isSameJson(weaponIn(sheet.gear, attack), weaponIn(edited.gear, attack))))
    return undefined;
  return conflict(
    'in-encounter',
    `${sheet.name} is in the middle of an attack with that weapon. Finish the attack, or undo it.`,
  );
}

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
    const fighting = checkFight(scene, sheet, edited, changes);
    return fighting ?? checkRoom(scene, [edited]) ?? { sheet, changes };
  },
  play: (_scene, { sheet, changes }) => [{ type: 'character-edited', ...about(sheet), changes }],
  visibility: (_scene, { sheet, changes }) => sheetVisibility({ ...sheet, ...changes }),
  tell(logged) {
    const { chosenByPlayer, ...changes } = eventOf(logged.events, 'character-edited')?.changes ?? {};
    const fields = Object.keys(changes).map(fieldInWords).sort();
    return `${inChat(logged.actorName ?? 'Someone')} edits ${subjectName(logged)}: ${listed(fields, 'and') || 'no change'}.`;
  },
  summarize: summarizeAs('is edited'),
};

/** The fields whose names would not say what was changed. */
const FIELD_WORDS: Readonly<Record<string, string>> = {
  capped: 'capped attributes',
  fallen: 'fall to evil',
  freeform: 'limits of creation',
  inHand: 'weapon in hand',
  open: 'who may read the sheet',
} satisfies Partial<Record<keyof SheetChanges, string>>;

const fieldInWords = (field: string): string =>
  own(FIELD_WORDS, field) ?? field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

function applyEdit(
  ruleset: Ruleset,
  sheet: NewSheet,
  { addGear, removeGear, ...revision }: Edit,
): NewSheet | Refusal {
  const faults = new Faults();
  if (!addGear && !removeGear) {
    const revised = revise(ruleset, sheet, revision, faults);
    return faults.all.length > 0 ? unreadable(faults) : revised;
  }
  if (revision.gear)
    return invalid('invalid-character', '/gear', 'Send either "gear", or "addGear" and "removeGear".');

  let kept = sheet.gear;
  removeGear?.forEach((name, index) => {
    const item = faults.take(findGear(ruleset, { ...sheet, gear: kept }, name, `/removeGear/${index}`));
    kept = kept.filter((one) => one !== item);
  });
  const gear = [
    ...kept.map((item) => ({ ...describeGear(ruleset, sheet, item), custom: true })),
    ...(addGear ?? []),
  ];
  const revised = revise(ruleset, sheet, { ...revision, gear }, faults);
  const moved = new Faults();
  for (const { pointer, detail } of faults.all)
    moved.add(
      pointer.replace(/^\/gear\/(\d+)/, (_, at: string) => `/addGear/${Number(at) - kept.length}`),
      detail,
    );
  return moved.all.length > 0 ? unreadable(moved) : revised;
}

export function differences(before: NewSheet, after: NewSheet): SheetChanges {
  return Object.fromEntries(
    Object.entries(after).filter(([field, value]) => !isSameJson(value, before[field as keyof NewSheet])),
  );
}

export const deleteCharacter: Rule<ForCharacter, Sheet> = {
  kind: 'character-delete',
  needs: () => [SHEETS],
  check(scene, command) {
    const sheet = commanded(scene, command);
    if (isRefusal(sheet) || !encounterWith(scene.encounters, sheet.id)) return sheet;
    return conflict(
      'in-encounter',
      `${sheet.name} is in an encounter that has not ended. The game master can have it "leave" first.`,
    );
  },
  play: (_scene, sheet) => [{ type: 'character-deleted', ...about(sheet) }],
  visibility: (_scene, sheet) => sheetVisibility(sheet),
  tell: (logged) => `${inChat(logged.actorName ?? 'Someone')} deletes ${subjectName(logged)}.`,
  summarize: summarizeAs('leaves the campaign'),
};
