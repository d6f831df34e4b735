import { invalid, isRefusal, type Refusal } from '../../../kernel/refusal';
import type { Ruleset } from '../../../rulesets/ruleset';
import type { VehicleDescription } from '../../vehicles/description';
import { vehicleRules } from '../../vehicles/vehicle';
import type { SplitRows } from '../roster/delimited-rows';
import { PastedText } from '../text/pasted-text';
import { type FoundCharacter, type ImportFindings, quotedText, type Warning, warning } from '../warning';
import { saysAnything } from './amounts';
import { blockEntriesOf, isOfCraft } from '../text/vehicles/entries';
import { checkVehicleCount, TO_CHARACTERS } from './findings';
import { CraftLayout, type StrayEntries } from '../text/vehicles/layout';
import { readCraftBlock, wordsOfEntries } from './read-block';
import { withItsNumbers } from './remarks';
import { withoutTables } from './tables';

/** Every vehicle in a text of stat blocks and tables. Time grows in step with its length. */
export function readVehicleText(
  ruleset: Ruleset,
  text: string,
  split?: SplitRows,
): ImportFindings<VehicleDescription> | Refusal {
  const tabled = withoutTables(text, split);
  if (isRefusal(tabled)) return tabled;
  const { blocks, strays } = new CraftLayout(ruleset, blockEntriesOf(new PastedText(tabled.rest)));
  const all = [...blocks, ...tabled.rows].sort(
    (a, b) => (a.entries[0]?.line.number ?? 0) - (b.entries[0]?.line.number ?? 0),
  );
  const tooMany = checkVehicleCount(
    all.filter(({ entries }) => entries.some(({ field }) => field === 'toughness')).length,
    '/text',
  );
  if (tooMany) return tooMany;

  const found: FoundCharacter<VehicleDescription>[] = [];
  const unmade: Warning[] = [];
  for (const block of all) {
    const read = readCraftBlock(ruleset, block);
    if ('code' in read) unmade.push(read);
    else found.push(read);
  }
  if (found.length > 0) return { found, warnings: [...unmade, ...strays.flatMap(skipped)] };
  const cause =
    tabled.header !== undefined && unmade.length === 0
      ? `Line ${tabled.header} is the header of a table, but no row below it has a Toughness.`
      : causeOfNone(ruleset, unmade[0], strays);
  return invalid('no-vehicles', '/text', `No vehicle was found. ${cause}`);
}

const lacksToughness = ({ entries }: StrayEntries): boolean =>
  entries.some(({ field }) => field === 'maneuverability' || field === 'passengers') &&
  !entries.some(({ field }) => field === 'toughness');

function skipped(stray: StrayEntries): Warning[] {
  const entries = stray.entries.filter(({ line, value }) => line.heading === 0 || /\d/.test(value));
  const [first, last] = [entries[0]?.line.number ?? 1, entries.at(-1)?.lastLine ?? 1];
  const words = wordsOfEntries(entries);
  if (!saysAnything(words)) return [];
  const what = stray.isCharacter
    ? 'holds a character'
    : lacksToughness(stray)
      ? 'has no Toughness, Hull or Body'
      : 'belongs to no vehicle';
  const reach = last > first ? ` (to line ${last})` : '';
  const detail = `${quotedText(words)}${reach} ${what}, and was skipped${withItsNumbers(words)}.`;
  return [warning('skipped', first, stray.isCharacter ? `${detail} ${TO_CHARACTERS}` : detail)];
}

function causeOfNone(
  ruleset: Ruleset,
  unmade: Warning | undefined,
  [stray]: readonly StrayEntries[],
): string {
  if (unmade) return `Line ${unmade.line ?? 1}: ${unmade.detail}`;
  if (stray?.isCharacter) return `The text has the attributes of a character. ${TO_CHARACTERS}`;
  if (stray && lacksToughness(stray))
    return `The stat block on line ${stray.entries.find(isOfCraft)?.line.number ?? 1} has no Toughness, Hull or Body.`;
  const move = vehicleRules(ruleset).moveInDice ? '2D' : '60';
  return `A stat block has a name, a Toughness and other fields, such as "Van: Scale 6, Move ${move}, Toughness 5D, Maneuverability +1D".`;
}
