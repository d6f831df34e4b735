import { findNamed } from '../../../kernel/names';
import { own } from '../../../kernel/objects';
import { DIE } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import { MAX_COST, MAX_PRICE } from '../../../rulesets/schema/characters-gear';
import { MAX_SCALE } from '../../../rulesets/schema/vehicle-stats';
import type { Ranges } from '../../sheet';
import { PRICE_LETTERS } from '../foundry/items';
import { cashIn } from '../text/cash-text';
import { scaleNamed } from '../text/gear-details';
import { ratingOf, withD } from '../text/values';
import { quotedText, type Warn } from '../warning';

/** What the start of a value comes to, and the words after that. */
export type Head<Value> = readonly [value: Value, rest: string] | undefined;

export const NOTHING = /^(?:none|no|nil|n\/a|[-–—]{0,3})\.?$/i;
export const hasDieCode = (words: string): boolean => /\d ?D(?!\p{L})/iu.test(words);
export const saysAnything = (words: string): boolean => /[\p{L}\p{N}$]/u.test(words);

const NUMBER =
  /^\+?(\d{1,3}(?:[, ]\d{3}){1,3}|\d{1,10}(?:[.,]\d{1,2}|\.\d{3,15})?|\.\d{1,15})(?![.,]?\d| ?[dw](?!\p{L}))/iu;

const FRACTIONS = '¼½¾';

/** `1½ miles` as `1.5 miles`. */
export const withoutFraction = (text: string): string =>
  text.replace(
    /^(\d{0,6}) ?([¼½¾])/,
    (_, whole: string, part: string) => `${Number(whole) + (FRACTIONS.indexOf(part) + 1) / 4}`,
  );

/** `5k` and `2 million` are not 5 and 2. */
const MAGNITUDE = /^(?:k|e[+-]?\d+| ?(?:thousand|[mb]illion))(?!\p{L})/iu;

export function numberAt(text: string, most: number): Head<number> {
  const [whole, digits = ''] = NUMBER.exec(text) ?? [];
  // "1.500" is a thousand and a half in much of the world.
  if (whole === undefined || /^[1-9]\d{0,2}\.\d\d0$/.test(digits)) return undefined;
  const number = Number(digits.replace(/[, ](?=\d{3})/g, '').replace(',', '.'));
  const rest = text.slice(whole.length);
  return number <= most && !MAGNITUDE.test(rest) ? [number, rest] : undefined;
}

export function wholeAt(text: string, most: number): Head<number> {
  const head = NOTHING.test(text) ? ([0, ''] as const) : numberAt(text, most);
  return head && Number.isInteger(head[0]) ? head : undefined;
}

const RATING =
  /^([+-]?) ?((?:\d{1,3}|[lis](?=d)) ?(?:d6?|o)(?: ?[+-] ?[\dli](?![\d,.]?\d| ?d\b))?|d\d{1,2}|\d{1,3})(?![\p{L}\d%]|[.,]\d)/iu;

/** A die code, with its minus sign if it may have one. A scanner's errors are mended, with a warning. */
export function ratingAt(
  ruleset: Ruleset,
  label: string,
  typed: string,
  warn: Warn,
  signed = false,
): Head<string> {
  const text = withD(typed);
  if (NOTHING.test(text)) return ['0', ''];
  const [whole, sign = '', code = ''] = RATING.exec(text) ?? [];
  if (whole === undefined || (sign === '-' && !signed)) return undefined;
  const size = code.replaceAll(' ', '').replace('-', sign === '-' ? '+' : '-');
  const onlyGuesses: Warn = (...told) => (told[0] === 'unreadable-value' ? undefined : warn(...told));
  const inDice = ruleset.ratings.style.startsWith('dice');
  const rating = ratingOf(label, (sign && '+') + size, { ruleset, inDice, warn: onlyGuesses });
  if (rating === undefined) return undefined;
  return [sign === '-' ? rating.replace('+', '-') : rating, text.slice(whole.length)];
}

export const isZero = (rating: string): boolean => /^[+-]?0D?$/.test(rating);

/** The scales of the older space opera rules and of Mini Six, in dice. */
const SCALE_DICE: Readonly<Record<string, number>> = {
  speeder: 2,
  walker: 4,
  fighter: 6,
  starfighter: 6,
  capital: 12,
  capitalship: 12,
};

export function scaleAt(ruleset: Ruleset, text: string, warn: Warn): Head<number> {
  const [whole = '', digits, inDice] = /^([+-]?\d{1,4})( ?d)?(?![\p{L}\d]|[.,]\d)/iu.exec(text) ?? [];
  const name = /^\p{L}[\p{L} -]{0,30}/u.exec(text)?.[0] ?? '';
  const bare = name.replace(/[ -]?scale ?$/i, '').trim();
  const rest = text.slice(whole.length + name.length);
  const listed = name === '' ? undefined : scaleNamed(ruleset, bare);
  if (listed !== undefined) return [listed, rest];
  const count =
    digits === undefined ? own(SCALE_DICE, bare.toLowerCase().replaceAll(' ', '')) : Number(digits);
  if (count === undefined) return undefined;

  const countsDice = ruleset.combat.options.scaleInDice === true;
  const scale = countsDice || (digits !== undefined && !inDice) ? count : count * DIE;
  if (Math.abs(scale) > MAX_SCALE) return undefined;
  if (scale !== count)
    warn(
      'guessed',
      `Scale ${quotedText(whole || bare)} was read as ${scale}: ${ruleset.name} counts scale in points.`,
      `${scale}`,
    );
  return [scale, rest];
}

/** `61,500 credits`, `30 G`, `2 gold and 3 copper` */
export function costAt(ruleset: Ruleset, text: string): Head<number> {
  const amount =
    /^\$?\d[\d, ]{0,15}(?:\p{L}+(?:(?:,| and) \d[\d,]{0,15} \p{L}+){0,5})?/u.exec(text)?.[0] ?? '';
  const coins = Object.values(ruleset.money?.coins ?? {}).map(({ name }) => name);
  const inFull = (short: string): string =>
    coins.find((coin) => coin.toLowerCase().startsWith(short.toLowerCase().replace(/(?<=.)p$/, ''))) ?? short;
  const plain = amount.replace(/(?<=\d) (?=\d{3})/g, '').replace(/[, ]{1,9}$/, '');
  const rest = text.slice(amount.length);
  // "150k" and "2 million" are not 150 and 2.
  const cost = /^\.\d/.test(rest)
    ? undefined
    : cashIn(ruleset, plain.replace(/(?<!\p{L})\p{L}{1,2}$/u, inFull));
  const bare = /^(.*\d) (new|used)$/i.exec(plain);
  if (cost === undefined && bare) return costAt(ruleset, `${bare[1] ?? ''} (${bare[2] ?? ''})${rest}`);
  return cost !== undefined && cost <= MAX_COST ? [cost, rest] : undefined;
}

/** A difficulty by its number, its name or its initials. */
export function priceAt({ ladder }: Ruleset, text: string): Head<number> {
  const number = wholeAt(text, MAX_PRICE);
  if (number) return /^ ?\p{L}/u.test(number[1]) ? undefined : number;
  const name = /^\p{L}[\p{L} ]{0,30}/u.exec(text)?.[0] ?? '';
  const rung = own(ladder, findNamed(ladder, own(PRICE_LETTERS, name.trim().toUpperCase()) ?? name) ?? '');
  return rung && [rung.value, text.slice(name.length)];
}

const METERS: readonly [RegExp, number][] = [
  [/^(?:m|met(?:er|re)s?)$/i, 1],
  [/^(?:km|kilomet(?:er|re)s?)$/i, 1000],
  [/^(?:ft|feet|foot)$/i, 0.3048],
  [/^(?:yds?|yards?)$/i, 0.9144],
  [/^(?:mi|miles?)$/i, 1609.344],
];
const metersIn = (unit: string): number | undefined => METERS.find(([pattern]) => pattern.test(unit))?.[1];
const MAX_RANGE = 1_000_000_000;

/** A distance, and the meters of its unit if it names one. Of `3-10`, only the end counts. */
function distanceAt(typed: string): Head<{ count: number; meters?: number }> {
  const text = withoutFraction(typed.replace(/^\d[\d,.]{0,9} ?[a-z]{0,2} ?[-–] ?(?=\d)/i, ''));
  const [count, after = ''] = numberAt(text, MAX_RANGE) ?? [];
  if (count === undefined) return undefined;
  const [spaced = '', unit = ''] = /^ ?((?:space )?\p{L}{1,12})/iu.exec(after) ?? [];
  const meters = metersIn(unit);
  return [
    { count, meters },
    meters !== undefined || /units?$/i.test(unit) ? after.slice(spaced.length) : after,
  ];
}

function inUnit(count: number, meters: number | undefined, unit: string): number | undefined {
  const ours = metersIn(unit);
  if (meters === undefined || meters === ours) return count;
  return ours === undefined ? undefined : Math.round((count * meters * 100) / ours) / 100;
}

/** A Move in the game's unit. A speed by the hour is none. */
export function moveAt(text: string, unit: string, most: number): Head<number> {
  const [distance, rest = ''] = /^[\d,.]{1,10} ?[-–]/.test(text) ? [] : (distanceAt(text) ?? []);
  if (!distance || /^ ?(?:[km]ph|kmh|\/ ?h|knots|per hour)/i.test(rest)) return undefined;
  const move = inUnit(distance.count, distance.meters, unit);
  return move !== undefined && move <= most ? [move, rest] : undefined;
}

/** `8/25/40`, `1-3/12/25`, `100-300/1.2/2.5 km`, `400 yards/½ mile/1 mile`, or one distance for all three. */
export function rangesAt(text: string, unit: string): Head<Ranges> {
  const bands = [];
  let rest = text;
  for (let more = true; more && bands.length < 4; rest = more ? rest.replace(/^ ?\/ ?/, '') : rest) {
    const band = distanceAt(rest);
    if (!band) return undefined;
    bands.push(band[0]);
    rest = band[1];
    more = /^ ?\/ ?[\d.¼½¾]/.test(rest);
  }
  if (bands.length !== 1 && bands.length !== 3) return undefined;

  // A unit at the end holds for the bands before it, as far back as they keep rising.
  const ends: number[] = [];
  let carried: number | undefined;
  for (const { count, meters } of bands.toReversed()) {
    const further = ends[0] ?? MAX_RANGE;
    carried = meters ?? ((inUnit(count, carried, unit) ?? 0) <= further ? carried : undefined);
    const end = inUnit(count, carried, unit);
    if (end === undefined || end > further) return undefined;
    ends.unshift(end);
  }
  const [short = 0, medium = short, long = short] = ends;
  return [{ short, medium, long }, rest];
}
