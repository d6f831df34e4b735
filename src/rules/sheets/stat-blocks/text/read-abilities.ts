import { Faults } from '../../../kernel/faults';
import { LIMITS } from '../../../kernel/limits';
import { findListed } from '../../../kernel/names';
import { defined, own } from '../../../kernel/objects';
import { isRefusal } from '../../../kernel/refusal';
import { parseRating } from '../../../rulesets/rating';
import type { OptionRule } from '../../../rulesets/schema/options';
import { crowding, type OptionDescription, readOption } from '../../options/read';
import type { HeldOption, NewSheet } from '../../sheet';
import { cut, quotedText, type Warn } from '../warning';
import type { BlockReading } from './block-reading';
import { soundsLikeCombat } from './gear-details';
import { clausesOf, itemsOf, trimmedSpan } from './lists';
import type { Span } from './pasted-text';
import type { GearReader } from './read-gear';
import type { TextField, WrittenList } from './vocabulary';
import { scaleWritten, type WrittenEffect, writtenEffect } from './written-effect';
import {
  type ChosenOption,
  optionMeant,
  optionNamed,
  type WrittenOption,
  writtenOption,
} from './written-option';

/** Where the words of each kind of list are kept. */
const KEPT_IN: Partial<Record<TextField, WrittenList>> = {
  advantages: 'advantages',
  perks: 'advantages',
  disadvantages: 'disadvantages',
  complications: 'disadvantages',
  specialAbilities: 'specialAbilities',
  natural: 'specialAbilities',
};

/** Whether a list is sentences, which the sheet keeps whatever else is made of them. */
const isProse = (field: TextField): boolean => KEPT_IN[field] === field;

const NATURE = /^natural ((?:[\w -]{1,20} )?weapon|armou?r): (.+)/i;

/** Past this many entries a character is refused, and reading them would only take time. */
const MOST_ENTRIES = 1000;

/** Makes options, natural weapons, armor and a size of the lists that describe them. */
export class AbilityReader {
  readonly lists: Record<WrittenList, string[]> = { advantages: [], disadvantages: [], specialAbilities: [] };
  readonly options: OptionDescription[] = [];
  readonly held: HeldOption[] = [];
  /** Those of the options that a book's list gave, whose numbers the rest of the stat block may already count. */
  readonly described: HeldOption[] = [];
  scale: number | undefined;
  private entries = 0;

  /** @param sheet the character's traits */
  constructor(
    private readonly reading: BlockReading,
    private readonly gear: GearReader,
    private readonly sheet: () => NewSheet,
  ) {}

  read(field: TextField, list: Span, textOnly = false): void {
    const { reading } = this;
    const keptIn = KEPT_IN[field];
    for (const item of itemsOf(reading.page, list, !isProse(field) && field !== 'options')) {
      if (keptIn && (textOnly || isProse(field))) this.lists[keptIn].push(reading.words(item));
      if (textOnly) continue;
      for (const part of this.partsOf(field, item)) {
        const isWhole = ++this.entries <= MOST_ENTRIES && this.entry(field, part);
        if (isWhole || isProse(field)) continue;
        if (keptIn) this.lists[keptIn].push(reading.words(part));
        else reading.unread(part, `is not an option that ${reading.ruleset.name} gives in that form`);
      }
    }
  }

  /** `Contacts (R1), Fame (R2)` is two options, but `Quirk (R3), greedy` is one. */
  private partsOf(field: TextField, item: Span): Span[] {
    const { page, ruleset } = this.reading;
    const parts: Span[] = [];
    for (const clause of clausesOf(page, item, 'sentences too').map((one) => trimmedSpan(page, one))) {
      const last = parts.at(-1);
      const isCapital = /\p{Lu}/u.test(page.text.charAt(clause.start)) || field === 'options';
      const named = last && isCapital ? optionNamed(ruleset, writtenOption(page, clause).title) : undefined;
      const isOver =
        last &&
        /^\.\s/.test(page.text.slice(last.end, last.end + 2)) &&
        last.end - last.start <= LIMITS.nameLength &&
        findListed(ruleset.options, page.words(last.start, last.end));
      if (!last || isOver || (named && this.belongs(named.rule, field))) parts.push(clause);
      else if (clause.end > clause.start) parts[parts.length - 1] = { start: last.start, end: clause.end };
    }
    return parts;
  }

  /** "Fear: heights" among disadvantages is not the power to frighten. */
  private belongs({ kind }: OptionRule, field: TextField): boolean {
    const gives = own(this.reading.ruleset.optionKinds ?? {}, kind)?.gives === true;
    return field === 'options' || gives === (KEPT_IN[field] === 'disadvantages');
  }

  /** Says whether what was made of an entry holds all that it says. */
  private entry(field: TextField, span: Span): boolean {
    const { page, ruleset } = this.reading;
    const words = this.reading.words(span);
    const { warn } = this.reading.at(span.start);
    const written = writtenOption(page, span, field === 'options');
    const named = optionNamed(ruleset, written.title);
    const scale = field === 'options' ? undefined : scaleWritten(words);
    this.scale ??= scale;
    if (field === 'options')
      return named !== undefined && written.effect === '' && this.exactOption(written, named);

    const meant =
      named && this.belongs(named.rule, field)
        ? optionMeant(ruleset, this.sheet(), written, named)
        : undefined;
    const effect = meant && writtenEffect(ruleset, meant.rule, written.effect);
    if (meant && !this.isMereNamesake(written, meant, effect) && this.option(written, meant, effect, warn))
      return !/\d/.test(written.effect) && written.effect === (this.options.at(-1)?.detail ?? '');
    const harms = KEPT_IN[field] === 'disadvantages';
    if (!harms && (this.unlistedNature(written) || this.gear.readAbility(span, field === 'natural')))
      return true;

    const isRanked = written.rank !== undefined && ruleset.options !== undefined;
    if (scale === undefined && (isRanked || (/\d ?d\b/i.test(words) && soundsLikeCombat(words))))
      warn('unread-text', `${quotedText(words)} is kept as text, which the rules do not apply.`);
    return false;
  }

  /** Without a rank, "Darkness: sees well in it" is the writer's own ability. */
  private isMereNamesake(
    { rank }: WrittenOption,
    { rule, detail, traits }: ChosenOption,
    effect?: WrittenEffect,
  ): boolean {
    if (rank !== undefined || effect || traits || rule.maxRank === 1) return false;
    return (
      detail !== undefined && this.belongs(rule, 'advantages') && Boolean(rule.modifiers ?? rule.switched)
    );
  }

  private exactOption({ rank, used, beside }: WrittenOption, { rule, detail }: ChosenOption): boolean {
    return this.take(
      defined({ name: rule.name, detail, rank, used, traits: beside.length > 0 ? beside : undefined }),
    );
  }

  /** What the words say that an option does counts for more than its rank. */
  private option(
    written: WrittenOption,
    meant: ChosenOption,
    effect: WrittenEffect | undefined,
    warn: Warn,
  ): boolean {
    const { rule, traits, isGuess } = meant;
    const title = quotedText(written.title + (written.rank === undefined ? '' : ` (R${written.rank})`));
    if (effect && effect.rank === undefined && this.asGear(meant, effect)) return true;

    const { minRank = 1, maxRank = LIMITS.rank } = rule;
    const rank = Math.max(minRank, Math.min(maxRank, effect?.rank ?? written.rank ?? minRank));
    const fits = written.effect.length <= LIMITS.nameLength && !/\d/.test(written.effect) && !rule.weapon;
    const detail = meant.detail ?? (fits && written.effect !== '' ? written.effect : undefined);
    const option = defined({
      name: rule.name,
      rank,
      traits,
      detail: detail && cut(detail, LIMITS.nameLength).trim(),
    });
    // Two of one name need details that tell them apart. One with numbers is never taken twice, which would double them.
    const mayRepeat = written.effect !== '' && !(rule.modifiers ?? rule.weapon);
    const another = { ...option, detail: cut(written.effect, LIMITS.nameLength).trim() };
    if (!this.take(option) && !(mayRepeat && this.take(another)))
      return effect?.on === 'damage' && this.asGear(meant, effect);
    this.described.push(...this.held.slice(-1));

    if (effect?.on === 'scale')
      this.scale ??= rule.modifiers?.[0]?.add?.startsWith('-')
        ? 0 - Number(effect.amount)
        : Number(effect.amount);
    if (isGuess) warn('guessed', `${title} does not say which it is, and was read as ${rule.name}.`);
    if (effect && effect.on !== 'scale' && effect.rank !== rank)
      warn(
        'guessed',
        `${title} gives ${effect.amount}, which no rank of ${rule.name} does. It has rank ${rank}.`,
      );
    else if (rank !== (written.rank ?? rank))
      warn(
        'guessed',
        `${title} was given rank ${rank}, ${effect?.rank === rank ? `to match its ${effect.amount}` : 'the nearest that the rules have'}.`,
      );
    return true;
  }

  private take(option: OptionDescription): boolean {
    const { ruleset } = this.reading;
    const faults = new Faults();
    const held = readOption(ruleset, this.sheet(), option, faults, '');
    if (!held || faults.all.length > 0 || (option.detail?.length ?? 0) > LIMITS.nameLength) return false;
    if (crowding(ruleset, this.held, held)) return false;
    this.held.push(held);
    this.options.push(option);
    return true;
  }

  /** A book's natural weapon or armor, in a game that has no such option. */
  private unlistedNature({ title, effect }: WrittenOption): boolean {
    const [, kind = '', detail] = NATURE.exec(title) ?? [];
    const isRanged = /ranged/i.test(kind);
    const weapon = /weapon/i.test(kind) ? { damage: '+1D', melee: !isRanged } : undefined;
    const rule = { name: title, kind, price: 0, weapon, modifiers: [{ on: 'armor' as const, add: '+1D' }] };
    const amount =
      kind === '' || detail === undefined ? undefined : writtenEffect(this.reading.ruleset, rule, effect);
    return amount !== undefined && this.asGear({ rule, detail }, amount);
  }

  /** A natural weapon or armor of a size that no rank gives. */
  private asGear({ rule, detail }: ChosenOption, { on, amount }: WrittenEffect): boolean {
    const { ruleset } = this.reading;
    const name = detail ?? rule.name;
    const isFlat = on === 'armor' && ruleset.equipment.armor === 'flat';
    if (isFlat ? !/^\+\d+$/.test(amount) : isRefusal(parseRating(ruleset, amount))) return false;
    if (on === 'armor') this.gear.add({ name, custom: true, armor: amount });
    if (on !== 'damage' || !rule.weapon) return on === 'armor';
    const { damage, perRank, ...weapon } = rule.weapon;
    this.gear.add({ ...weapon, name, custom: true, damage: amount, natural: true });
    return true;
  }
}
