import type { Ruleset } from '../../../rulesets/ruleset';
import type { NewSheet } from '../../sheet';
import { BlockReading } from '../text/block-reading';
import { PastedText } from '../text/pasted-text';
import { AbilityReader } from '../text/read-abilities';
import { GearReader } from '../text/read-gear';
import type { WrittenList } from '../text/vocabulary';

/** Whether an import would keep a list's words, and neither make anything of them nor warn about them. */
export function isMereText(ruleset: Ruleset, sheet: NewSheet, list: WrittenList, text: string): boolean {
  const page = new PastedText(text);
  const reading = new BlockReading(page, { name: sheet.name, start: 0, pieces: [] }, ruleset);
  const gear = new GearReader(reading);
  const abilities = new AbilityReader(reading, gear, () => sheet);
  abilities.read(list, { start: 0, end: page.text.length });
  return (
    abilities.options.length + gear.count + reading.warnings.length === 0 && abilities.scale === undefined
  );
}
