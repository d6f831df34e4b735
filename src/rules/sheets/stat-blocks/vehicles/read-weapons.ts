import { nameKey } from '../../../kernel/names';
import { MAX_GUNS } from '../../../rulesets/schema/vehicle-stats';
import { unmasked } from '../text/marks';
import { hasDieCode, NOTHING, saysAnything } from './amounts';
import { type BlockEntry, entryText } from '../text/vehicles/entries';
import { isMountField } from '../text/vehicles/labels';
import type { VehicleDraft } from './vehicle-draft';
import type { WeaponDraft } from './weapon-draft';

const COUNTS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const COUNTED = new RegExp(
  String.raw`^(\d{1,4}|${COUNTS.join('|')})( ?[x×] | ?×| )(?!(?:mm|cm|inch|cal|caliber|pounders?|lb|kg)\b)(?=\S)`,
  'i',
);
const LONGEST_CARRIED = 300;
/** Where a weapon's name ends and its numbers begin. */
const NAME_END = / ?\(|: | [-–—] | (?=\+?\d{1,2}D(?!\p{L})|[x×]\d{1,4}(?: |$))/iu;

/** The clauses of a text, parted outside parentheses. */
function clausesOf(text: string): string[] {
  const clauses: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(/[()]|;|,(?!\d{3})|(?<![A-Z][a-z]?)\.(?= |$)|(?<=\dD)\./g)) {
    if (mark === '(' || mark === ')') depth = Math.max(0, depth + (mark === '(' ? 1 : -1));
    else if (depth === 0) {
      clauses.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...clauses, text.slice(start)].map((clause) => clause.trim()).filter(saysAnything);
}

/** What each outermost pair of parentheses holds, and the words around them. */
function asidesOf(text: string): string[] {
  const asides: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(/[()]/g)) {
    const isOutermost = mark === '(' ? depth++ === 0 : depth > 0 && --depth === 0;
    if (!isOutermost) continue;
    asides.push(text.slice(start, index));
    start = index + 1;
  }
  return [...asides, text.slice(start)].flatMap((aside) =>
    clausesOf(aside.replace(/^ ?: /, '').replace(/(?<=^|\dD|\+\d|\/\d{1,4}) [–—-] (?=\D|\d+[D/])/g, '; ')),
  );
}

const singular = (name: string): string =>
  name.replace(/(?<=\p{L}{2})(?:(ies)|(?<=o|ch|sh|x)es|(?<![su])s)$/iu, (_, ies?: string) =>
    ies === undefined ? '' : ies === 'IES' ? 'Y' : 'y',
  );

/** Reads the entries under "Weapons": run-in lists, a weapon on each line, or a name with its fields below it. */
export class WeaponsReader {
  /** Those with this name that came last, which share a range written after them all. */
  private namesakes: WeaponDraft[] = [];
  /** The start of a name that a line break has cut. */
  private carried = '';

  constructor(private readonly vehicle: VehicleDraft) {}

  read(entries: readonly BlockEntry[]): void {
    entries.forEach((entry, at) => this.readEntry(entry, entries[at + 1]));
    this.namesakes = [];
  }

  private readEntry(entry: BlockEntry, next: BlockEntry | undefined): void {
    const { field, label, line } = entry;
    const warn = this.vehicle.warnAt(line.number);
    if (field === 'weapons' && NOTHING.test(entry.value)) return;
    if (isMountField(field)) {
      const fillsLine = entry.startsLine && next?.startsLine !== false && !entry.value.includes(';');
      const [value = '', ...clauses] = fillsLine ? [entry.value] : clausesOf(entry.value);
      const weapon = this.namesakes.at(-1);
      if (!weapon) {
        this.vehicle.keep(unmasked(entryText(entry)), line.number, 'it follows no weapon');
        return;
      }
      weapon.set(field, label, value, warn);
      if (field === 'range' && !entry.ofWeapon)
        for (const other of this.namesakes.splice(0, this.namesakes.length - 1))
          other.fields.range ??= weapon.fields.range;
      this.vehicle.quote(weapon, entryText({ label, value }));
      this.readClauses(clauses, entry, next, true);
      return;
    }

    // The Space book gives the size and cost of all the weapons before it lists them.
    const aside = field === 'weapons' ? /^\([^()]*\):?/.exec(entry.value)?.[0] : undefined;
    if (aside !== undefined) this.vehicle.note(unmasked(`${label} ${aside}`), line.number);
    const text = `${this.carried} ${entry.value.slice(aside?.length)}`.trim();
    const clauses = entry.ofWeapon && next?.startsLine && !hasDieCode(text) ? [text] : clausesOf(text);
    this.readClauses(clauses, entry, next, clauses.length > 1 || /^\d+$/.test(text));
  }

  /** @param isList whether the line is a part of a list, which may have wrapped in the middle of a name */
  private readClauses(
    clauses: string[],
    entry: BlockEntry,
    next: BlockEntry | undefined,
    isList: boolean,
  ): void {
    const last = clauses.at(-1) ?? '';
    const isCut =
      next?.field === 'words' &&
      !next.line.bullet &&
      !next.startsParagraph &&
      !/[,;.)]$/.test(entry.value) &&
      (isList || /^[(\p{Ll}]/u.test(next.value)) &&
      last.length < LONGEST_CARRIED &&
      !hasDieCode(last);
    this.carried = isCut ? (clauses.pop() ?? '') : '';
    for (const clause of clauses) this.readClause(clause, entry.line.number);
  }

  private readClause(typed: string, line: number): void {
    const warn = this.vehicle.warnAt(line);
    const last = this.namesakes.at(-1);
    const clause = typed.replace(/^and /i, '');
    // An export writes "2 × name (…)", where the name may hold anything but a parenthesis.
    const end = (/^\d+ × .*\)$/.test(clause) ? / ?\(/ : NAME_END).exec(clause)?.index ?? clause.length;
    if (last && (end === 0 || (!/\(.*\dD/i.test(clause.slice(0, 200)) && last.detail(clause, warn)))) {
      if (end === 0) for (const aside of asidesOf(clause)) last.aside(aside, warn);
      this.vehicle.quote(last, clause);
      return;
    }

    const [lead = '', typedCount = '1', times = ''] = COUNTED.exec(clause.slice(0, end)) ?? [];
    const count = Number(typedCount) || COUNTS.indexOf(typedCount.toLowerCase()) + 1;
    const isCounted = count >= 1 && count <= MAX_GUNS;
    const written = clause
      .slice(isCounted ? lead.length : 0, end)
      .replace(/:$/, '')
      .trim();
    const asides = asidesOf(clause.slice(end));
    // Linked guns fire as one, and the damage is that of them all.
    const isLinked = times === ' ' && asides.some((aside) => /^(?:fire[ -]?)?linked$/i.test(aside));
    const isSeveral = isCounted && count > 1 && !isLinked;
    const name =
      isLinked && isCounted ? lead + written : isSeveral && times === ' ' ? singular(written) : written;

    const weapon = this.vehicle.addWeapon(unmasked(name), line);
    if (isSeveral) weapon.fields.quantity = count;
    this.vehicle.quote(weapon, clause);
    for (const aside of asides) {
      const more = /^[x×] ?(\d{1,4})$/i.exec(aside)?.[1];
      if (more === undefined) weapon.aside(aside, warn);
      else weapon.set('quantity', 'quantity', more, warn);
    }
    if (!last || nameKey(last.name) !== nameKey(weapon.name)) this.namesakes = [];
    this.namesakes.push(weapon);
  }
}
