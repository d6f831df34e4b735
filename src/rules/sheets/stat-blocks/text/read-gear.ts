import { Faults } from '../../../kernel/faults';
import { findListed } from '../../../kernel/names';
import { defined } from '../../../kernel/objects';
import type { Description, GearDescription, SheetEdit } from '../../creation/description';
import { MAX_GEAR, readGear } from '../../creation/revise-gear';
import { NO_TRAITS } from '../traits';
import { isBodyPart, sortOfGear, withOwnSkill } from '../weapon-guess';
import type { BlockReading } from './block-reading';
import { readGearEntry, readGearRow, type WrittenItem } from './gear';
import { itemsOf, rowsOf } from './lists';
import type { Span } from './pasted-text';
import type { LabelPiece } from './pieces';
import { isSentence } from './skill-names';

const TITLES = /\b(?:item|name|weapon|armou?r|gear|equipment|damage|range|notes)s?\b/i;
const ADDS_STRENGTH = /\b(?!damage|dmg|armou?r|value|do\b|does)\p{L}{3,12} ?\+ ?\d/iu;
const MOST_WORDS = 5;

/** Gathers one character's gear, natural weapons and natural armor, from wherever the text has them. */
export class GearReader {
  private readonly items: WrittenItem[] = [];

  constructor(private readonly reading: BlockReading) {}

  get count(): number {
    return this.items.length;
  }

  add(gear: GearDescription): void {
    this.items.push({ gear, inHand: false });
  }

  readList({ field, name }: LabelPiece, body: Span): void {
    const { page, at, words } = this.reading;
    const sort = field === 'armor' ? 'armor' : field === 'equipment' ? undefined : 'weapon';
    const list = { page, at, sort, label: sort && name } as const;
    const rows = rowsOf(page, body);
    const top = rows?.[0]?.map(words) ?? [];
    const titles = TITLES.test(top.join(' ')) && !/\d/.test(top.join('')) ? top : [];
    const entries = rows
      ? rows.slice(titles.length > 0 ? 1 : 0).map((cells) => () => readGearRow(list, cells, titles))
      : itemsOf(page, body, true).map((entry) => () => readGearEntry(list, entry));
    for (const read of entries) {
      // The character will be refused, and only the count matters.
      for (const { gear, inHand } of this.count > MAX_GEAR
        ? [{ gear: { name: 'more' }, inHand: false }]
        : read()) {
        const isAttack = field === 'attacks' && !this.isCarried(gear);
        this.items.push({ gear: isAttack ? asNatural(gear) : gear, inHand });
      }
    }
  }

  /**
   * Makes gear of an ability that has damage or armor, and says whether it did.
   * @param isTrusted whether the list is of such things. Elsewhere "Rage: +1D damage" is no weapon.
   */
  readAbility(span: Span, isTrusted: boolean): boolean {
    const addsStrength = ADDS_STRENGTH.test(this.reading.words(span));
    return this.readIf(
      span,
      ({ name, damage, range, armor, energyArmor }) => {
        if (damage === undefined) return (armor ?? energyArmor) !== undefined;
        const isWeapon = sortOfGear(this.reading.ruleset, name) === 'weapon';
        return isTrusted || isWeapon || addsStrength || damage === '+0' || range !== undefined;
      },
      isTrusted,
    );
  }

  /** The same for `Claws: STR+1D` or `rifle (5D)` under no label, where a sentence must not become a weapon. */
  readLoose(span: Span): boolean {
    const name = this.reading.words(span).replace(/ ?[(:+\d].*/, '');
    return name.split(' ').length <= MOST_WORDS && !isSentence(name) && this.readAbility(span, false);
  }

  finish(skills: Description['skills']): Pick<SheetEdit, 'gear' | 'inHand'> {
    const { ruleset } = this.reading;
    const gear = this.items.map((item) => withOwnSkill(ruleset, item.gear, skills));
    const index = this.items.findIndex(({ inHand }) => inHand);
    // The weapon goes by its id, since two weapons may have one name.
    return {
      gear,
      inHand: index < 0 ? undefined : readGear(ruleset, NO_TRAITS, gear, new Faults())[index]?.id,
    };
  }

  private readIf(span: Span, isGear: (item: GearDescription) => boolean, isTrusted: boolean): boolean {
    const { page, at, warnings } = this.reading;
    const before = warnings.length;
    const items = this.count > MAX_GEAR ? [] : readGearEntry({ page, at, tentative: true }, span);
    if (items.length === 0 || !items.every(({ gear }) => isGear(gear))) {
      warnings.length = before;
      return false;
    }
    for (const { gear } of items) this.add(!isTrusted && this.isCarried(gear) ? gear : asNatural(gear));
    return true;
  }

  private isCarried({ name }: GearDescription): boolean {
    const { ruleset } = this.reading;
    const isBodily = isBodyPart(name, 'anywhere') || findListed(ruleset.gear, name)?.natural;
    return sortOfGear(ruleset, name) === 'weapon' && !isBodily;
  }
}

/** What its name made of it gives way to its being part of the body. */
const asNatural = ({ melee, ...gear }: GearDescription): GearDescription =>
  gear.damage === undefined
    ? gear
    : defined({ ...gear, natural: true, melee: gear.range ? melee : undefined });
