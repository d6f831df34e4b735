import type { GearDescription } from '../../creation/description';
import { quotedText } from '../warning';
import { modifierIn } from './modifier-text';
import { ownWords } from './pasted-text';
import { ratingOf, type ParseContext, wholeOf } from './values';

export type GearDetails = Partial<GearDescription> & { readonly inHand?: boolean };

type Reader = (found: readonly string[], reading: ParseContext) => GearDetails;

const AMOUNT = String.raw`(\+?(?:[\dil]{1,4} ?[do]6?|\d{1,5}|d ?\d{1,3})(?:\+[\dil]{1,3})?)`;
const CODE = String.raw`(\+?\d{1,4} ?d6?(?:\+\d{1,3})?|d\d{1,3})`;
const STRENGTH = '(?:str(?:ength)?|physique|brawn)(?: ?damage)?';
const DISTANCE = String.raw`(\d{1,7}(?:\.\d{1,3})?)`;
const STUN = String.raw`(?: ?(stun))?`;

const amount = (what: string, typed: string, reading: ParseContext) =>
  ratingOf(what, typed.replace(/ /g, ''), reading);

const damage: Reader = ([typed = '', stun], reading) => ({
  damage: amount('damage', typed, reading),
  ...(stun && { stun: true }),
});

const armor =
  (field: 'armor' | 'energyArmor'): Reader =>
  ([typed = ''], reading) => ({
    [field]:
      reading.ruleset.equipment.armor === 'flat'
        ? wholeOf('armor', typed, reading.warn)?.toString()
        : amount('Armor Value', typed.startsWith('+') || /d/i.test(typed) ? typed : `+${typed}`, reading),
  });

/** Each pattern is a whole detail, and is tried only on short ones. A space in it may be missing. */
const DETAILS = (
  [
    [`(?:damage|dmg) :? (?:${STRENGTH}(?=\\+))?${AMOUNT}${STUN}`, damage],
    [`(?:${STRENGTH}(?=\\+))?${AMOUNT}${STUN} (?:damage|dmg)`, damage],
    [`${STRENGTH}(?=\\+)${AMOUNT}${STUN}`, damage],
    [`(?!\\+)${CODE}${STUN}`, damage],
    [`stun (?:damage)? :? ${AMOUNT}`, (found, reading) => ({ ...damage(found, reading), stun: true })],
    [`(?:damage :? )?${STRENGTH}(?: only)?`, () => ({ damage: '+0' })],
    [`(?:armou?r(?: value)?|av) :? ${AMOUNT}(?: physical)?`, armor('armor')],
    [`${AMOUNT} (?:physical|armou?r(?: value)?)`, armor('armor')],
    [`(?:energy armou?r :? ${AMOUNT})`, armor('energyArmor')],
    [`${AMOUNT} energy`, armor('energyArmor')],
    [
      `ranges? :? (?:\\d{1,3} - )?${[DISTANCE, DISTANCE, DISTANCE].join(' / ')}(?: (?:m|met(?:er|re)s))?`,
      ([short, medium, long]) => ({
        range: { short: Number(short), medium: Number(medium), long: Number(long) },
      }),
    ],
    [
      '(ammo|burst|loading|magic|quantity) :? (\\d{1,6})',
      ([field = '', count]) => ({ [field.toLowerCase()]: Number(count) }),
    ],
    ['scale :? ([+-]?\\d{1,3})', ([scale]) => ({ scale: Number(scale) })],
    [
      'modifier (.+)',
      ([words = '']) => {
        const modifier = modifierIn(words);
        return { modifiers: modifier && [modifier] };
      },
    ],
    ['(\\d{1,6}) units?', ([count]) => ({ quantity: Number(count) })],
    ['[x×] (\\d{1,6})', ([count]) => ({ quantity: Number(count) })],
    [
      '(melee|thrown|loaded|stun|energy|natural|dropped|custom)',
      ([flag = '']) => ({ [flag.toLowerCase()]: true }),
    ],
    [
      'strength range :? (-?\\d{1,3}) / (-?\\d{1,3}) / (-?\\d{1,3})',
      ([short, medium, long]) => ({
        strengthRange: { short: Number(short), medium: Number(medium), long: Number(long) },
      }),
    ],
    [
      `blast (?:radius)? :? ((?:[\\d.]{1,11} / ){0,5}[\\d.]{1,11})(?: m)?`,
      ([zones = '']) => ({ blast: zones.split('/').map((end) => Number(end) || 0) }),
    ],
    ['stun setting', () => ({ stunSetting: true })],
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
  ] satisfies [string, Reader][]
).map(([source, read]) => ({ pattern: new RegExp(`^${source.replace(/ (?!\?)/g, ' ?')}$`, 'i'), read }));

const LONGEST_DETAIL = 250;
const LOOKS_LIKE_A_NUMBER =
  /^(?:damage(?! res)|dmg|armou?r ?value|range)\b|^\d{1,3} ?d\b|^\+ ?\d{1,3} ?d?(?: ?\+ ?\d)?$/i;

/** What one clause between an item's parentheses says, such as `damage +1D` or `range 4/8/12`. */
export function detailOf(clause: string, reading: ParseContext): GearDetails | undefined {
  const text =
    clause.length > LONGEST_DETAIL
      ? ''
      : clause
          .replace(/\s+/g, ' ')
          .replace(/(?<!bonus) ?\+ ?/gi, '+')
          .trim();
  for (const { pattern, read } of DETAILS) {
    const found = pattern.exec(text);
    if (found) return read(found.slice(1), reading);
  }
  if (LOOKS_LIKE_A_NUMBER.test(text))
    reading.warn(
      'unread-text',
      `${quotedText(ownWords(clause))} was not understood, and is kept in the item's notes.`,
    );
  return undefined;
}
