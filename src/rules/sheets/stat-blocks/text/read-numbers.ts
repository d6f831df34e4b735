import { own } from '../../../kernel/objects';
import { usualTrack } from '../../../rulesets/wound-track';
import type { SheetEdit } from '../../creation/description';
import { quotedText } from '../warning';
import type { NumberPiece } from './pieces';
import { ratingOf, type ParseContext, wholeOf } from './values';

/** What a labelled number puts on the sheet. Undefined if it belongs in the notes. */
export function readNumber(
  { field, kind = '', name, value }: NumberPiece,
  reading: ParseContext,
): SheetEdit | undefined {
  const { ruleset, warn } = reading;
  if (field === 'money') return undefined;
  if (field === 'funds') return { funds: value };
  if (field === 'strengthDamage') {
    const strengthDamage = ratingOf(name, value, reading);
    return strengthDamage === undefined ? undefined : { strengthDamage };
  }

  const [first = '', second] = value.split('/');
  const count = wholeOf(name, first, warn, field === 'scale');
  if (count === undefined) return undefined;
  const most = second === undefined ? count : Number(second);
  const leftOut = (why: string): SheetEdit | undefined => {
    warn('unreadable-value', `${quotedText(`${name} ${value}`)} is kept in the notes: ${why}.`);
    return undefined;
  };

  if (field === 'points') {
    if (!own(ruleset.points, kind)) return count === 0 ? {} : leftOut(`${ruleset.name} has no such points`);
    const hasMaximum = (kind === 'luck' || kind === 'magic') && ruleset.stats[kind] !== undefined;
    if (!hasMaximum) return { points: { [kind]: count } };
    return { stats: { [kind]: most }, ...(second !== undefined && { points: { [kind]: count } }) };
  }
  if (field === 'hitPoints' || field === 'woundLevels') {
    if (most === 0 || count > most) return leftOut('the maximum is too low');
    if (field === 'woundLevels') return { woundLevels: most };
    if (count < most && !usualTrack(ruleset).countsPoints)
      warn(
        'unread-text',
        `Only the ${most} of ${quotedText(`${name} ${value}`)} was kept: this campaign counts wound levels.`,
      );
    return {
      stats: { hitPoints: most },
      ...(count < most && usualTrack(ruleset).countsPoints && { health: { hitPoints: count } }),
    };
  }
  if (second !== undefined)
    warn('unread-text', `Only the ${count} of ${quotedText(`${name} ${value}`)} was kept.`);
  return field === 'scale' ? { scale: count } : { stats: { [field]: count } };
}
