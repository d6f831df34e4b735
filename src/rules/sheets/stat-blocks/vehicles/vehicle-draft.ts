import { LIMITS } from '../../../kernel/limits';
import { slug } from '../../../kernel/names';
import { defined } from '../../../kernel/objects';
import { ratingExample } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import { MAX_MOUNTED_WEAPONS } from '../../../rulesets/schema/vehicle-stats';
import { knownSkill } from '../../find-trait';
import type { VehicleDescription } from '../../vehicles/description';
import { unmasked } from '../text/marks';
import { NO_TRAITS } from '../traits';
import { cut, type FoundCharacter, quotedText, type Warn, type Warning, warning } from '../warning';
import { NOTHING, ratingAt, saysAnything } from './amounts';
import { entryText } from '../text/vehicles/entries';
import type { CraftField } from '../text/vehicles/labels';
import { Remarks } from './remarks';
import { craftClassNamed, type GivenField, type SettledStats, StatsReader, unitOfClass } from './stats';
import { WeaponDraft } from './weapon-draft';

const MAX_BONUSES = 20;

/**
 * A vehicle, as its fields come in from a stat block, a row or an actor. A value that the rules would refuse goes to the
 * notes with a warning. Give it every field before any weapon, since its class settles the unit of their ranges.
 */
export class VehicleDraft {
  private readonly notes = new Remarks('the notes');
  private readonly warnings: Warning[] = [];
  private readonly given = new Map<CraftField, GivenField>();
  private readonly bonuses = new Map<string, string>();
  private readonly weapons = new Map<WeaponDraft, { line: number | null; typed: string[] }>();
  private stats?: SettledStats;

  /** @param isStarship what the source says of that, apart from any field */
  constructor(
    readonly ruleset: Ruleset,
    private readonly name: string | undefined,
    private readonly line: number | null,
    private readonly isStarship?: boolean,
  ) {}

  warnAt =
    (line: number | null): Warn =>
    (code, detail, suggestion) =>
      void this.warnings.push(warning(code, line, detail, suggestion));

  set(field: CraftField, label: string, typed: string, line: number | null): void {
    const value = unmasked(typed).trim();
    const given = { label, value, words: entryText({ label, value }), warn: this.warnAt(line) };
    if (value === '') return;
    if (field === 'class' && craftClassNamed(this.ruleset, value) === undefined) this.note(given.words, line);
    else if (field === 'bonuses') this.addBonuses(given);
    else if (this.given.has(field))
      this.notes.keep(given.words, given.warn, 'repeated', 'the first one stands');
    else this.given.set(field, given);
  }

  /** Keeps words exactly, and says nothing of them. */
  addNote(words: string): void {
    this.notes.add(words);
  }

  note(words: string, line: number | null): void {
    this.notes.note(words, this.warnAt(line));
  }

  keep(words: string, line: number | null, why: string): void {
    this.notes.keep(words, this.warnAt(line), 'unread-text', why);
  }

  /** Gives false unless it is the first bonus to one of the game's skills. */
  addBonus(trait: string, amount: string, line: number | null): boolean {
    const skill = knownSkill(this.ruleset, NO_TRAITS, trait);
    return skill !== undefined && this.addTraitBonus(skill.name, amount, this.warnAt(line));
  }

  private addTraitBonus(trait: string, amount: string, warn: Warn): boolean {
    if (this.bonuses.has(trait) || this.bonuses.size >= MAX_BONUSES || !slug(trait)) return false;
    const [bonus, rest = ''] = ratingAt(this.ruleset, trait, amount, warn, true) ?? [];
    return bonus !== undefined && !saysAnything(rest) && Boolean(this.bonuses.set(trait, bonus));
  }

  private addBonuses({ value, warn }: GivenField): void {
    for (const part of NOTHING.test(value) ? [] : value.split(/[,;] ?/)) {
      const [, trait = '', amount = ''] = /^(.{1,100}?):? ([+-].{1,10})$/.exec(part) ?? [];
      if (!this.addTraitBonus(trait, amount, warn))
        this.notes.keep(`Bonus: ${part}`, warn, 'unreadable-value', 'write each once, as in "gunnery +1D"');
    }
  }

  addWeapon(name: string, line: number | null): WeaponDraft {
    const weapon = new WeaponDraft(
      this.ruleset,
      unitOfClass(this.ruleset, this.settled().class),
      name || 'weapon',
    );
    this.weapons.set(weapon, { line, typed: [] });
    return weapon;
  }

  /** Remembers a weapon's own words, for the notes in case it comes to nothing. */
  quote(weapon: WeaponDraft, words: string): void {
    this.weapons.get(weapon)?.typed.push(unmasked(words));
  }

  /** The vehicle, or why there is none. */
  finish(): FoundCharacter<VehicleDescription> | string {
    const { ruleset, line, warnings } = this;
    const stats = this.settled();
    if (stats.toughness === undefined) {
      const typed = this.given.get('toughness')?.words;
      return typed === undefined
        ? 'has no Toughness, Hull or Body'
        : `has ${quotedText(typed)}, which is not ${ratingExample(ruleset)}`;
    }
    const warn = this.warnAt(line);
    const name = cut(this.name ?? '', LIMITS.nameLength).trim();
    if (name === '') warn('missing-name', 'The vehicle has no name.');
    else if (name !== this.name) {
      warn('shortened', `${quotedText(name)} was cut to ${LIMITS.nameLength} characters.`);
      this.addNote(this.name ?? '');
    }
    const weapons = this.finishWeapons();
    const description = defined<VehicleDescription>({
      name: name || 'Unnamed',
      ...stats,
      bonuses: Array.from(this.bonuses, ([trait, bonus]) => ({ trait, bonus })),
      weapons,
      notes: this.notes.joined('\n', LIMITS.noteLength, warn),
    });
    return { character: description, line, warnings };
  }

  private settled(): SettledStats {
    const source = { name: this.name, isStarship: this.isStarship, warn: this.warnAt(this.line) };
    return (this.stats ??= new StatsReader(this.ruleset, this.given, this.notes, source).read());
  }

  private finishWeapons() {
    let count = 0;
    return [...this.weapons].flatMap(([draft, { line, typed }]) => {
      const isFull = count >= MAX_MOUNTED_WEAPONS;
      const weapon = isFull ? undefined : draft.finish(this.warnAt(line));
      const why = isFull
        ? `a vehicle has ${MAX_MOUNTED_WEAPONS} weapons at most`
        : 'it is no weapon with a damage';
      if (weapon) count++;
      else this.keep(typed.join('; '), line, why);
      return weapon ?? [];
    });
  }
}
