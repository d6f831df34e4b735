import { own } from '../../../kernel/objects';
import { DIE } from '../../../rulesets/rating';
import { usualTrack } from '../../../rulesets/wound-track';
import type { SheetEdit } from '../../creation/description';
import { quotedText } from '../warning';
import { cashIn } from './cash-text';
import type { NumberPiece } from './pieces';
import { ratingOf, type ParseContext, wholeOf } from './values';

/** What a labelled number puts on the sheet. Undefined if it belongs in the notes. */
export function readNumber(
  { field, kind, name, value }: NumberPiece,
  reading: ParseContext,
): SheetEdit | undefined {
  const { ruleset, warn } = reading;
  const leftOut = (why: string): SheetEdit | undefined => {
    warn('unreadable-value', `${quotedText(`${name} ${value}`)} is kept in the notes: ${why}.`);
    return undefined;
  };
  const onlyKept = (number: number, why = ''): void =>
    warn('unread-text', `Only the ${number} of ${quotedText(`${name} ${value}`)} was kept${why}.`);

  if (field === 'cash') {
    const cash = cashIn(ruleset, kind === undefined ? value : `${value} ${name}`);
    if (cash !== undefined) return { cash };
    return leftOut(value.includes('.') ? 'write a whole number' : `name one of the coins of ${ruleset.name}`);
  }
  if (field === 'scale' && /^[+-]?\d+d$/i.test(value)) return { scale: scaleOfDice(value, reading) };
  if (field === 'funds') return { funds: value };
  if (field === 'strengthDamage') {
    const strengthDamage = ratingOf(name, value, reading);
    return strengthDamage === undefined ? undefined : { strengthDamage };
  }

  const [first = '', second] = value.split('/');
  const count = wholeOf(name, first, warn, field === 'scale');
  if (count === undefined) return undefined;
  const most = second === undefined ? count : Number(second);

  if (field === 'points' && kind !== undefined) {
    if (!own(ruleset.points, kind)) return count === 0 ? {} : leftOut(`${ruleset.name} has no such points`);
    const hasMaximum = (kind === 'luck' || kind === 'magic') && ruleset.stats[kind] !== undefined;
    if (!hasMaximum && most !== count) onlyKept(count);
    if (!hasMaximum) return { points: { [kind]: count } };
    return { stats: { [kind]: most }, ...(second !== undefined && { points: { [kind]: count } }) };
  }
  if (field === 'hitPoints' || field === 'woundLevels') {
    if (most === 0 || count > most) return leftOut('the maximum is too low');
    if (field === 'woundLevels' && count < most) onlyKept(most);
    if (field === 'woundLevels') return { woundLevels: most };
    if (count < most && !usualTrack(ruleset).countsPoints)
      onlyKept(most, ': this campaign counts wound levels');
    return {
      stats: { hitPoints: most },
      ...(count < most && usualTrack(ruleset).countsPoints && { health: { hitPoints: count } }),
    };
  }
  if (second !== undefined) onlyKept(count);
  return field === 'scale' ? { scale: count } : { stats: { [field]: count } };
}

/** `+4D`. Where scale is a plain number, each die is worth three. */
export function scaleOfDice(typed: string, { ruleset, warn }: ParseContext): number {
  const dice = parseInt(typed) || 0;
  if (ruleset.combat.options.scaleInDice || dice === 0) return dice;
  const scale = dice * DIE;
  warn('guessed', `Scale ${typed} was read as ${scale}: ${ruleset.name} counts scale in points.`, `${scale}`);
  return scale;
}
