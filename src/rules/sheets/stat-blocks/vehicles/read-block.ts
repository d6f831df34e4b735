import type { Ruleset } from '../../../rulesets/ruleset';
import type { VehicleDescription } from '../../vehicles/description';
import { ownWords } from '../text/pasted-text';
import { type FoundCharacter, quotedText, type Warning, warning } from '../warning';
import { hasDieCode, NOTHING } from './amounts';
import { type BlockEntry, entryText } from '../text/vehicles/entries';
import { isCraftField, isMountField } from '../text/vehicles/labels';
import { type CraftBlock, nameInTitle } from '../text/vehicles/layout';
import { WeaponsReader } from './read-weapons';
import { withItsNumbers } from './remarks';
import { VehicleDraft } from './vehicle-draft';

const BONUS = /(?<![\p{L}\d])(\p{L}{2,30}) (\+\d{1,2}(?:D(?:\+\d)?)?)(?![\p{L}\d])/gu;

export const wordsOfEntries = (entries: readonly BlockEntry[]): string =>
  ownWords(entries.map(entryText).join('; '));

/** The vehicle of a block, or a warning that says why it was skipped. */
export function readCraftBlock(
  ruleset: Ruleset,
  { title, entries }: Pick<CraftBlock, 'title' | 'entries'>,
): FoundCharacter<VehicleDescription> | Warning {
  const line = entries[0]?.line.number ?? 1;
  const isRunIn = title !== undefined && entries[entries.indexOf(title) + 1]?.startsLine === false;
  const [typed, rest = ''] = title ? nameInTitle(title, isRunIn) : [];
  const name = typed === undefined ? undefined : ownWords(typed);
  const vehicle = new VehicleDraft(ruleset, name, line);
  vehicle.note(ownWords(rest), line);

  const armaments: BlockEntry[][] = [];
  let armament: BlockEntry[] | undefined;
  for (const entry of entries) {
    const { field, label, value, ofWeapon, startsParagraph } = entry;
    if (entry === title) continue;
    // After a gap, words are a weapon only if they look like one. Others are the prose that follows a stat block.
    const isProse =
      field === 'words' && startsParagraph && !entry.line.bullet && !/^.{1,80}\(.{0,40}\d ?D\b/i.test(value);
    const continues =
      field === 'words'
        ? !isProse || armament?.at(-1)?.value === ''
        : isMountField(field) && !isCraftField(field);
    const isArmament =
      entry.line.verbatim === undefined && (field === 'weapons' || ofWeapon || (armament && continues));
    if (!isArmament && field !== 'remark') armament = undefined;
    if (isArmament && !armament) armaments.push((armament = []));
    if (isArmament) armament?.push(entry);
    else if (isCraftField(field)) vehicle.set(field, label, value, entry.line.number);
    else addWords(vehicle, entry);
    if (field === 'remark' || (field === 'weapons' && value !== '' && NOTHING.test(value)))
      armament = undefined;
  }
  const reader = new WeaponsReader(vehicle);
  for (const run of armaments) reader.read(run);

  const found = vehicle.finish();
  if (typeof found !== 'string') return found;
  const words = wordsOfEntries(entries);
  return warning('skipped', line, `${quotedText(words)} ${found}, and was skipped${withItsNumbers(words)}.`);
}

function addWords(vehicle: VehicleDraft, entry: BlockEntry): void {
  const { field, label, line } = entry;
  const [value, words] = [ownWords(entry.value), ownWords(entryText(entry))];
  if (value === '') return;
  if (line.verbatim !== undefined || field === 'notes') vehicle.addNote(line.verbatim ?? value);
  else if (field === 'modules') {
    const unread = value.replace(BONUS, (bonus, trait: string, amount: string) =>
      vehicle.addBonus(trait, amount, line.number) ? '' : bonus,
    );
    if (hasDieCode(unread)) vehicle.note(words, line.number);
    else vehicle.addNote(words);
  } else {
    const [, trait = label, amount = value] =
      /^([\p{L} ]{2,30}): (.*)$/u.exec(field === 'words' ? value : '') ?? [];
    if (amount.startsWith('+') && vehicle.addBonus(trait, amount, line.number)) return;
    if (field === 'words' && trait !== '') vehicle.keep(words, line.number, 'a vehicle has no such field');
    else vehicle.note(words, line.number);
  }
}
