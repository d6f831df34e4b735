import type { CheckedEntry } from '../../proof/report';
import { isRecord, type LoggedRoll } from '../../proof/shapes';
import { poolOf } from '../../proof/wording';
import { listed } from '../../rules/kernel/chat';
import { element, svgNode, withAnimationOrder } from './dom';

type LoggedDie = LoggedRoll['dice'][number];

/** Each face lists the cells of its pips, on a grid of nine that is read left to right. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const OUTLINES: Readonly<Partial<Record<number, string>>> = {
  4: '50,2 99,92 1,92',
  8: '50,0 98,50 50,100 2,50',
  10: '50,0 98,58 50,98 2,58',
  12: '50,1 99,38 80,96 20,96 1,38',
};
const ROUND_OUTLINE = '50,0 94,25 94,75 50,100 6,75 6,25';
const SMALL_FROM = 25;

const LEGEND = {
  wild: 'red is the wild die',
  confirmation: 'purple confirms a 1',
  bought: 'gold was bought',
};

const isRemoved = (die: LoggedDie): boolean => die.value === 0 && die.role !== 'confirmation';

function faceOf({ sides, face }: LoggedDie): SVGElement[] {
  if (sides !== 6) {
    return [
      svgNode('polygon', { class: 'body', points: OUTLINES[sides] ?? ROUND_OUTLINE }),
      svgNode('text', { x: 50, y: sides === 4 ? 78 : 65 }, String(face)),
    ];
  }
  const pips = (PIPS[face - 1] ?? []).map((spot) =>
    svgNode('circle', { cx: 27 + 23 * (spot % 3), cy: 27 + 23 * Math.floor(spot / 3), r: 9 }),
  );
  return [svgNode('rect', { class: 'body', x: 3, y: 3, width: 94, height: 94, rx: 20 }), ...pips];
}

function dieView(die: LoggedDie, order: number): SVGElement {
  const removed = isRemoved(die);
  const name = `${die.role} d${die.sides} showing ${die.face}${removed ? ', not counted' : ''}`;
  const attributes = {
    class: `die ${die.role}${removed ? ' removed' : ''}`,
    viewBox: '0 0 100 100',
    role: 'img',
  };
  const strike = removed && svgNode('path', { class: 'strike', d: 'M0 62 100 38' });
  return withAnimationOrder(
    svgNode('svg', attributes, svgNode('title', {}, name), ...faceOf(die), strike),
    order,
  );
}

/** Reads a field that the audit format does not fix, and which may therefore hold anything or be absent. */
function textField(thing: unknown, field: string): string | undefined {
  const value = isRecord(thing) ? thing[field] : undefined;
  return typeof value === 'string' && value !== '' ? value.slice(0, 200) : undefined;
}

function legendOf({ dice, amends, complication }: LoggedRoll): string {
  const notes = [
    ...Object.entries(LEGEND).flatMap(([role, note]) => (dice.some((die) => die.role === role) ? note : [])),
    ...(dice.some(isRemoved) ? ['struck dice score nothing'] : []),
  ];
  const colors = listed(notes, 'and').replace(/^./, (first) => first.toUpperCase());
  return [
    complication && 'Complication!',
    amends && `Amends a roll of entry ${amends.index}.`,
    colors && `${colors}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function rollView(roll: LoggedRoll, sender: string | undefined): HTMLElement {
  const { character } = roll as { character?: unknown };
  const purpose = textField(roll, 'purpose')?.replace(/^roll$/, '');
  const title = textField(roll, 'label') ?? textField(roll, 'trait') ?? purpose;
  const who = textField(character, 'name') ?? sender;
  const legend = legendOf(roll);
  return element(
    'article',
    'roll',
    element(
      'div',
      '',
      title && element('h3', '', element('bdi', '', title)),
      element('p', title ? 'soft' : '', who && element('bdi', '', who), who && ' rolled ', poolOf(roll)),
    ),
    element('p', 'total', String(roll.total)),
    element(
      'div',
      roll.dice.length >= SMALL_FROM ? 'dice many' : 'dice',
      ...roll.dice.map(dieView),
      roll.bonus !== 0 && element('span', 'bonus', `${roll.bonus > 0 ? '+' : '−'}${Math.abs(roll.bonus)}`),
    ),
    legend && element('p', 'soft', legend),
  );
}

export function rollsView({ leaf, body }: CheckedEntry): HTMLElement | undefined {
  if (!body || body.rolls.length === 0) return undefined;
  const at = new Date(body.at);
  const when = Number.isNaN(at.getTime())
    ? ''
    : ` · ${at.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}`;
  return element(
    'section',
    'table',
    ...body.rolls.map((roll) => rollView(roll, textField(body, 'actorName'))),
    element('p', 'soft', `Entry ${leaf.index}${when}`),
  );
}
