import { difficultyOf } from '../../../dice/outcome';
import { findListed } from '../../../kernel/names';
import { isRefusal } from '../../../kernel/refusal';
import type { Ruleset } from '../../../rulesets/ruleset';
import { MAX_COST, MAX_PRICE } from '../../../rulesets/schema/characters-gear';
import type { GearDescription } from '../../creation/description';
import { quotedText } from '../warning';
import type { GearSort } from '../weapon-guess';
import { cashIn } from './cash-text';
import { inEnglish } from './detail-words';
import { modifierIn } from './modifier-text';
import { ownWords } from './pasted-text';
import { scaleOfDice } from './read-numbers';
import { ratingOf, type ParseContext, wholeOf, withD } from './values';
import { keywordsFor, traitNameOf } from './vocabulary';

export type GearDetails = Partial<GearDescription> & {
  readonly inHand?: boolean;
  /** Whether a bonus was written as prose, which counts only on armor. */
  readonly hinders?: boolean;
};

export interface GearContext extends ParseContext {
  /** What the item's name or the list's label says that it is. */
  readonly sort?: GearSort;
}

/** Undefined leaves the clause to the patterns that follow. */
type Reader = (found: readonly (string | undefined)[], reading: GearContext) => GearDetails | undefined;

const AMOUNT = String.raw`(\+?(?:[\dil]{1,4} ?[do]6?|\d{1,5}|d ?\d{1,3})(?:\+[\dil]{1,3})?)`;
const CODE = String.raw`(\+?\d{1,4} ?d6?(?:\+\d{1,3})?|d\d{1,3})`;
const BONUS = String.raw`(\+?\d{1,4} ?d6?(?:\+\d{1,3})?|\+\d{1,3})`;
const STRENGTH = '(?:str(?:ength)?|physique|brawn|might)(?: ?(?:damage|dmg))?';
const DOES = '(?:(?:do|does|deals?|causes?|inflicts?) )?';
const STUN = '(?: ?(stun)(?: only)?)?';
const TYPE = '(?!to|of|vs|extra|more|less|bonus|added|against)([a-z]{3,15})';
const PHYSICAL = '(?:vs\\.? |against )?(?:physical|phys|phy|p)\\.?';
const ENERGY = '(?:vs\\.? |against )?(?:energy|ener|eng|en|e)\\.?';
const DISTANCE = String.raw`(?:(\d{1,7}) - )?(\d{1,7}(?:\.\d{1,3})?)`;
const UNIT = '(m|met(?:er|re)s?|ft|feet|squares)';
const PER_BAND = [DISTANCE, DISTANCE, DISTANCE].join(' m? / ');

const amount = (what: string, typed: string, reading: ParseContext) =>
  ratingOf(what, typed.replace(/ /g, ''), reading);

const damage: Reader = ([typed = '', stun], reading) => ({
  damage: amount('damage', typed, reading),
  ...(stun && { stun: true }),
});

/** `3D ion damage`. The rules know only stun and energy, so any other type is a note. */
const typedDamage: Reader = ([typed, type = ''], reading) => ({
  ...damage([typed], reading),
  ...(/^(?:stun|energy)$/i.test(type) ? { [type.toLowerCase()]: true } : { notes: `${type} damage` }),
});

function armorValue(typed: string | undefined = '', reading: ParseContext): string | undefined {
  if (reading.ruleset.equipment.armor === 'flat') return wholeOf('armor', typed, reading.warn)?.toString();
  return amount('Armor Value', typed.startsWith('+') || /d/i.test(typed) ? typed : `+${typed}`, reading);
}

const armor: Reader = ([typed], reading) => ({ armor: armorValue(typed, reading) });
const energyArmor: Reader = ([typed], reading) => ({ energyArmor: armorValue(typed, reading) });
const bothArmors: Reader = ([physical, energy], reading) => ({
  ...armor([physical], reading),
  ...energyArmor([energy], reading),
});
const onlyFor =
  (sort: GearSort, read: Reader): Reader =>
  (found, reading) =>
    reading.sort === sort ? read(found, reading) : undefined;

/** A distance in feet is never taken for one in meters. */
function isOwnUnit({ combat }: Ruleset, unit: string | undefined): boolean {
  return unit === undefined || unit.charAt(0).toLowerCase() === combat.movement.unit.charAt(0);
}

const range: Reader = ([least, short, , medium, , long, unit], { ruleset }) =>
  isOwnUnit(ruleset, unit)
    ? {
        range: { short: Number(short), medium: Number(medium), long: Number(long) },
        ...(Number(least) > 0 && { notes: `minimum range ${least ?? ''}` }),
      }
    : undefined;

/** Without the word "range", numbers that shrink are something else. */
const bareRange: Reader = (found, reading) => {
  const details = range(found, reading);
  const { short = 0, medium = 0, long = 0 } = details?.range ?? {};
  return short <= medium && medium <= long ? details : undefined;
};

/** With one distance given, all of it is short range. */
const reach: Reader = ([far, unit], reading) => range([undefined, far, '', far, '', far, unit], reading);

/** `-1D to Agility and related skills` */
const penalty: Reader = ([bonus = '', words = ''], { ruleset }) => {
  const names = words
    .replace(/\b(?:and |& )?(?:(?:all |its )?(?:related|based) )?(?:skills|rolls|totals|actions)$/i, '')
    .replace(/[ -]+$/, '');
  const terms = names.split(/ and | ?[&/] ?/).map((name) => keywordsFor(ruleset, name.trim())[0]);
  const [first] = terms;
  if (terms.length === 1 && first?.is === 'number' && first.field === 'move' && /^-\d+$/.test(bonus))
    return { hinders: true, modifiers: [{ on: 'move', add: bonus }] };
  const bonuses = terms
    .flatMap((term) => traitNameOf(ruleset, term) ?? [])
    .map((trait) => ({ trait, bonus }));
  const isRating = ruleset.ratings.style === 'dice-and-pips' || /^-\d+d$/i.test(bonus);
  return bonuses.length === terms.length && isRating ? { hinders: true, bonuses } : undefined;
};

/** Each pattern is a whole detail, and is tried only on short ones. A space in it may be missing. */
const DETAILS = (
  [
    [`(?:damage|dmg) :? (?:${STRENGTH}(?=\\+))?${AMOUNT}${STUN}`, damage],
    [`${DOES}(?:${STRENGTH}(?=\\+))?${AMOUNT}${STUN} (?:damage|dmg)(?: only)?`, damage],
    [`${DOES}${STRENGTH}(?=\\+)${AMOUNT}${STUN}`, damage],
    [`${DOES}(?:${STRENGTH}(?=\\+))?${CODE} ${TYPE} (?:damage|dmg)`, typedDamage],
    [`(?:damage|dmg) :? (?:${STRENGTH}(?=\\+))?${CODE} ${TYPE}`, typedDamage],
    [
      `((?:[a-z ]{1,40}?)(?:do|does|deals?|inflicts?) (?:${STRENGTH}(?=\\+))?${CODE} damage[a-z ]{0,60})`,
      onlyFor('weapon', ([notes, typed], reading) => ({ ...damage([typed], reading), notes })),
    ],
    [`${CODE} (energy|physical)`, onlyFor('weapon', typedDamage)],
    [`${BONUS}${STUN}`, onlyFor('weapon', damage)],
    [BONUS, onlyFor('armor', armor)],
    [`(?!\\+)${CODE}${STUN}`, damage],
    [`stun (?:damage|only)? :? ${AMOUNT}`, ([typed], reading) => damage([typed, 'stun'], reading)],
    [`(?:damage :? |${DOES})${STRENGTH}(?: only)?`, () => ({ damage: '+0' })],
    [
      `(?:damage :? )?(${CODE}(?: / ${CODE}){1,5})(?: damage)?`,
      ([all = '', first], reading) => {
        if (reading.sort === 'armor' || all.startsWith('+')) return undefined;
        reading.warn(
          'guessed',
          `Of ${quotedText(all)} the first is the damage, and the rest are kept in the item's notes.`,
        );
        return { ...damage([first], reading), notes: `damage ${all}` };
      },
    ],
    [`(?:armou?r(?: value)?|av) :? ${AMOUNT}(?: physical)?`, armor],
    [`(?:natural|dermal|body) armou?r :? ${AMOUNT}`, armor],
    [`${AMOUNT} (?:physical|armou?r(?: value)?|protection)`, armor],
    [`${BONUS} ${PHYSICAL}`, armor],
    [`${BONUS} (?:protection )?${PHYSICAL} (?:and|&|/) ${ENERGY}(?: attacks| damage)?`, armor],
    [
      `${BONUS} (?:to )?(?:${STRENGTH} )?(?:to resist damage|damage resistance(?: totals?)?|soak)`,
      onlyFor('armor', armor),
    ],
    [`${BONUS} ${PHYSICAL} (?:and|&|/)? ${BONUS} ${ENERGY}`, bothArmors],
    [`${BONUS} / ${BONUS}`, onlyFor('armor', bothArmors)],
    [`energy armou?r :? ${AMOUNT}`, energyArmor],
    [`${AMOUNT} energy`, energyArmor],
    [`${BONUS} ${ENERGY}`, energyArmor],
    [`ranges? :? ${PER_BAND}(?: ${UNIT})?`, range],
    [`${PER_BAND}(?: ${UNIT})?(?: ranges?)?`, bareRange],
    [
      `${CODE}\\s${PER_BAND}(?: ${UNIT})?`,
      ([typed, ...bands], reading) => {
        const ranges = bareRange(bands, reading);
        return ranges && { ...damage([typed], reading), ...ranges };
      },
    ],
    [`range :? (\\d{1,7})(?: ${UNIT})?`, reach],
    [`(\\d{1,7}) ${UNIT} range`, reach],
    [
      '(ammo|burst|loading|magic|quantity) :? (\\d{1,6})',
      ([field = '', count]) => ({ [field.toLowerCase()]: Number(count) }),
    ],
    ['(\\d{1,6}) shots', ([count]) => ({ ammo: Number(count) })],
    ['scale :? ([+-]?\\d{1,3})', ([scale]) => ({ scale: Number(scale) })],
    ['scale :? ([+-]?\\d{1,2}d)', ([dice = ''], reading) => ({ scale: scaleOfDice(dice, reading) })],
    [
      '([a-z ]{1,30}?) -? scale',
      ([size = ''], { ruleset }) => {
        const scale = scaleNamed(ruleset, size);
        return scale === undefined ? undefined : { scale };
      },
    ],
    [
      'modifier (.+)',
      ([words = '']) => {
        const modifier = modifierIn(words);
        return { modifiers: modifier && [modifier] };
      },
    ],
    ['(\\d{1,6}) units?', ([count]) => ({ quantity: Number(count) })],
    ['(?:[x×]|qty :?) (\\d{1,6})', ([count]) => ({ quantity: Number(count) })],
    [
      '(melee|thrown|loaded|stun|energy|natural|dropped|custom)',
      ([flag = '']) => ({ [flag.toLowerCase()]: true }),
    ],
    ['stun (?:damage )?only', () => ({ stun: true })],
    [
      'strength range :? (-?\\d{1,3}) / (-?\\d{1,3}) / (-?\\d{1,3})',
      ([short, medium, long]) => ({
        strengthRange: { short: Number(short), medium: Number(medium), long: Number(long) },
      }),
    ],
    [
      `(?:blast(?: radius)?|(?:burst )?radius) :? (?:0 - )?((?:[\\d.]{1,11} / ){0,5}[\\d.]{1,11})(?: ${UNIT})?`,
      ([zones = '', unit], { ruleset }) =>
        isOwnUnit(ruleset, unit) ? { blast: zones.split('/').map((end) => Number(end) || 0) } : undefined,
    ],
    [
      '(?:(?:has|with) (?:a )?)?stun (?:setting|mode)|can (?:be set to )?stun|or stun',
      () => ({ stunSetting: true }),
    ],
    [
      `${CODE} (?:or|/|with) stun(?: setting)?|damage :? ${CODE} (?:or|/|with) stun(?: setting)?`,
      ([bare, labelled], reading) => ({ ...damage([bare ?? labelled], reading), stunSetting: true }),
    ],
    [`stun setting :? ${CODE}`, ([typed], reading) => damage([typed, 'stun'], reading)],
    ['options :(.+)', ([ids = '']) => ({ options: ids.trim().split(' ') })],
    ['launched', () => ({ thrown: false })],
    ['ranged', () => ({ melee: false })],
    ['stowed', () => ({ equipped: false })],
    ['in hand', () => ({ inHand: true })],
    ['(skill|attribute) :(.+)', ([field = '', name = '']) => ({ [field.toLowerCase()]: ownWords(name) })],
    [
      'bonus ([+-]\\w{1,5}(?:[+-]\\d)?) to(.+)',
      ([bonus = '', trait = '']) => ({ bonuses: [{ trait: ownWords(trait), bonus }] }),
    ],
    ['(-\\d{1,2}(?:d(?![a-z])(?:\\+\\d)?)?) (?:penalty )?(?:(?:to|on)\\b )?(?:all\\b )?([^\\d ].*)', penalty],
    [
      'price :? (.+)',
      ([typed = ''], { ruleset }) => {
        const price = difficultyOf(ruleset, typed);
        return isRefusal(price) || price > MAX_PRICE ? undefined : { price };
      },
    ],
    [
      'cost :? (.+)',
      ([typed = ''], { ruleset }) => {
        const cost = cashIn(ruleset, ownWords(typed));
        return cost === undefined || cost > MAX_COST ? undefined : { cost };
      },
    ],
  ] satisfies [string, Reader][]
).map(([source, read]) => ({
  pattern: new RegExp(`^(?:${source.replace(/ (?![?\]])/g, ' ?')})$`, 'i'),
  read,
}));

/** `character` is the scale that every game starts from. */
export function scaleNamed({ sizes }: Ruleset, name: string): number | undefined {
  return /^(?:character|human|personal)$/i.test(name.trim()) ? 0 : findListed(sizes, name)?.scale;
}

const LONGEST_DETAIL = 250;
const LOOKS_LIKE_A_NUMBER =
  /^(?:damage(?! res)|dmg|armou?r ?value|range|blast)\b|^-?\d{1,3} ?d\b|^\+ ?\d{1,3} ?d?(?: ?\+ ?\d)?$|\d ?\/ ?\d+ ?\/ ?\d/i;

/** Whether words that were not read seem to be about hurting or protecting. */
export const soundsLikeCombat = (words: string): boolean =>
  /\d ?d\b|\+\d/i.test(words) && /\b(?:damage|dmg|armou?r|physical|stun)\b/i.test(words);

/** What one clause between an item's parentheses says, such as `damage +1D` or `range 4/8/12`. */
export function detailOf(clause: string, reading: GearContext): GearDetails | undefined {
  const typed = clause.length > LONGEST_DETAIL ? '' : clause.replace(/\s+/g, ' ').trim();
  const text = (reading.foreignDie ? withD(typed) : typed).replace(/(?<!bonus) ?\+ ?/gi, '+');
  for (const words of new Set([text, inEnglish(reading.ruleset, text)]))
    for (const { pattern, read } of DETAILS) {
      const found = pattern.exec(words);
      const details = found && read(found.slice(1), reading);
      if (details) return details;
    }
  // On armor, `defense +2D` is likely to be its value, but `+1D to search` is not.
  const isRated = reading.sort !== undefined && /^[a-z ]{1,20}:? ?\+?\d ?d(?:\+\d)?$/i.test(text);
  if (isRated || LOOKS_LIKE_A_NUMBER.test(text) || (/^\+?\d ?d\b/i.test(text) && soundsLikeCombat(text)))
    reading.warn(
      'unread-text',
      `${quotedText(ownWords(clause))} was not understood, and is kept in the item's notes.`,
    );
  return undefined;
}
