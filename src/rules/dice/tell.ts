import { counted, cutShort, inChat, listed } from '../kernel/chat';
import type { WildDieMode } from '../kernel/dice-modes';
import { own } from '../kernel/objects';
import { countPoints, type PointEffect } from '../rulesets/points';
import { signed } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { hasWildOne } from './amend';
import { drawFrom } from './faces';
import { tellLabelNote } from './label-note';
import { rungs } from './outcome';
import { type Die, removesDice, throwAgain } from './pool';
import type { PrintedModifier, Roll, RollSpec } from './roll';

/** A chat line has room for only so much. The roll itself lists everything. */
const MAX_FACES = 30;
const MAX_MODIFIERS = 8;

/**
 * `Kira rolls dodge 3D+2 (incl. -1D wounded): wild 6→3, dice 2 4, +2 = 17`, without a full stop.
 * @param roller who rolls, where the roll names no character
 */
export function tellRoll(ruleset: Ruleset, roll: Roll, roller: string | null = null): string {
  const who = roll.character?.name ?? roller;
  return `${who === null ? '' : `${inChat(who)} rolls `}${tellSpec(ruleset, roll)}: ${tellWorking(roll)}`;
}

/** `dodge 3D+2 “get down” (1 character point; incl. -1D wounded)` */
export function tellSpec(ruleset: Ruleset, spec: RollSpec): string {
  const { trait, label } = spec;
  const why = [tellLabelNote(spec), tellReasons(ruleset, spec)].filter(Boolean).join('; ');
  return [trait && inChat(trait), tellCode(ruleset, spec), label && `“${inChat(label)}”`, why && `(${why})`]
    .filter(Boolean)
    .join(' ');
}

/** The logged code is written to be read back, so it has `2d6+3` wherever `2D+3` would carry a die or be refused. */
function tellCode({ dice, ratings }: Ruleset, { code, pool, trait }: RollSpec): string {
  // Without the name of a trait before it, a bare number would read as the result.
  if (/^\d+$/.test(code)) return trait ? code : `d${pool.sides}+${code}`;
  const [, bonus] = /^\d*d\d+([+-]\d+)$/.exec(code) ?? [];
  const countsDice = ratings.style === 'dice-and-pips' || ratings.style === 'dice';
  const isPlainDie = pool.dice === 1 && pool.wildDie === 'none' && dice.wildDie !== 'none';
  return bonus && countsDice && pool.sides === dice.sides && !isPlainDie ? `${pool.dice}D${bonus}` : code;
}

/** The points that change the code. Bought dice and rerolls come on top of it. */
const IN_THE_CODE: ReadonlySet<PointEffect> = new Set(['double', 'bonus']);

/** Lists what comes on top of the code, and then what the code already includes. */
function tellReasons(ruleset: Ruleset, { points = {}, modifiers = [], least }: RollSpec): string {
  const spent = (isIncluded: boolean): string[] =>
    Object.entries(points).flatMap(([id, count]) => {
      const kind = own(ruleset.points, id);
      return kind && IN_THE_CODE.has(kind.effect) === isIncluded ? [inChat(countPoints(kind, count))] : [];
    });
  // What lifts a roll to its least total is added after the throw, as the last modifier.
  const topUp = modifiers.length - (least?.added === undefined ? 0 : 1);
  const onTop = [...spent(false), ...tellModifiers(modifiers.slice(topUp))].join(', ');
  const included = [...spent(true), ...tellModifiers(modifiers.slice(0, topUp))].join(', ');
  return [onTop, included && `incl. ${included}`].filter(Boolean).join('; ');
}

/** A reason that starts with a number, a die or an article would run into the value before it. */
const RUNS_ON = /^([-+−]?\p{N}|d\d|(an?|the) )/iu;

/** `-1D wounded`, `+2 scale`, `+2D for 2 evil points` */
export const tellModifiers = (modifiers: readonly PrintedModifier[]): readonly string[] =>
  cutShort(
    modifiers.map(({ value, reason }) => `${value} ${RUNS_ON.test(reason) ? 'for ' : ''}${inChat(reason)}`),
    MAX_MODIFIERS,
  );

/** `wild 1 (confirmation 3), dice 5 4 6, less the 1 and the 6 = 9` */
export function tellWorking(roll: Roll): string {
  const { pool, dice, bonus, total } = roll;
  const faces = (role: Die['role']): number[] =>
    dice.filter((die) => die.role === role).map(({ face }) => face);
  const group = (name: string, shown: number[], explodes: boolean): string | false => {
    const thrown = shown.map((face) => (explodes && face === pool.sides ? `${face}→` : `${face}`));
    return shown.length > 0 && `${name} ${cutShort(thrown, MAX_FACES).join(' ').replaceAll('→ ', '→')}`;
  };

  const plain = faces('plain');
  const [confirmation] = faces('confirmation');
  const parts = [
    confirmation === undefined ? group('wild', faces('wild'), true) : `wild 1 (confirmation ${confirmation})`,
    group(plain.length === 1 ? 'die' : 'dice', plain, false),
    group('bought', faces('bought'), pool.boughtExplode),
    bonus !== 0 && signed(bonus),
    hasWildOne(roll) && wildOneEffect(pool.wildDie, plain),
  ];
  const result = pool.scoring === 'sum' ? total : counted(total, 'success', 'successes');
  const remarks = [roll.complication && 'with a complication', SOURCE_REMARKS[roll.source]];
  return [`${parts.filter(Boolean).join(', ')} = ${result}`, ...remarks].filter(Boolean).join(' ');
}

/** The table should see when dice were not the service's own. */
const SOURCE_REMARKS = { committed: '', seed: '(chosen seed)', entered: '(real dice)' };

/** Matches the note that `DiceRoller` logs for a misfit. Its other note quotes the sender, who could imitate this one. */
const MISFIT = /^The (.+?) dice entered do not fit \S+, so the service rolled\. .*(?<!were not needed\.)$/;

/** `The attack dice entered do not fit, so the service rolled its own.`, if an entry's notes say that of any roll. */
export function tellMisfits(notes: readonly string[]): string | undefined {
  const purposes = new Set(notes.flatMap((note) => MISFIT.exec(note)?.[1] ?? []));
  if (purposes.size === 0) return undefined;
  return `The ${listed([...purposes].map(tellPurpose), 'and')} dice entered do not fit, so the service rolled its own.`;
}

/** A purpose is logged as an id, such as `body-points`. */
export const tellPurpose = (purpose: string): string => inChat(purpose.replaceAll('-', ' '));

function wildOneEffect(mode: WildDieMode, plain: readonly number[]): string | false {
  if (removesDice(mode)) return plain.length > 0 ? `less the 1 and the ${Math.max(...plain)}` : 'less the 1';
  if (mode === 'lose-success') return 'less a success for the 1';
  return mode === 'zero' && 'all lost to the 1';
}

/** After a wild 1: the total had it just counted, or, where it did count, had it cancelled the highest die. */
export function otherReading(roll: Roll): { wildDie: WildDieMode; total: number } | undefined {
  if (!hasWildOne(roll)) return undefined;
  const counts = roll.pool.wildDie === 'complicate' || roll.pool.wildDie === 'ignore';
  const wildDie = counts ? 'cancel' : 'complicate';
  return { wildDie, total: throwAgain({ ...roll.pool, wildDie }, roll.bonus, roll.dice, drawFrom([])).total };
}

/** `4D+2 is 4 dice of 6 sides, one of them wild, plus 2.` */
export function tellMeaning(spec: RollSpec): string {
  const { code, pool, bonus, label } = spec;
  const note = tellLabelNote(spec);
  const parts = [
    `${code} is ${counted(pool.dice, 'die', 'dice')} of ${pool.sides} sides`,
    pool.wildDie !== 'none' && (pool.dice === 1 ? 'which is wild' : 'one of them wild'),
    pool.scoring === 'successes' && 'counted as successes',
    bonus !== 0 && `${bonus > 0 ? 'plus' : 'less'} ${Math.abs(bonus)}`,
    label && `labelled “${inChat(label)}”`,
  ];
  return `${parts.filter(Boolean).join(', ')}${note ? ` (${note})` : ''}.`;
}

/** `Moderate (15)`, `17`, or `25 (15 base, +10 rushing half)` */
export function tellGoal(
  ruleset: Ruleset,
  { difficulty, reasons }: { readonly difficulty: number; readonly reasons?: readonly PrintedModifier[] },
): string {
  if (reasons) return `${difficulty} (${tellModifiers(reasons).join(', ')})`;
  const rung = rungs(ruleset).find(({ value }) => value === difficulty);
  return rung ? `${inChat(rung.name)} (${difficulty})` : `${difficulty}`;
}
