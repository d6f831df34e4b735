import type { CheckedEntry } from '../../proof/report';
import { isRecord, type LoggedRoll } from '../../proof/shapes';
import { poolOf } from '../../proof/wording';
import { listed } from '../../rules/kernel/chat';
import { classOfDie, describeDie, isRemoved, shapesOf } from '../die-shapes';
import { element, svgNode, withAnimationOrder } from './dom';

type LoggedDie = LoggedRoll['dice'][number];

const SMALL_FROM = 25;

const LEGEND = {
  wild: 'red is the wild die',
  confirmation: 'purple confirms a 1',
  bought: 'gold was bought',
};

function dieView(die: LoggedDie, order: number): SVGElement {
  const attributes = { class: classOfDie(die), viewBox: '0 0 100 100', role: 'img' };
  const shapes = shapesOf(die).map((shape) => svgNode(shape.tag, shape.attributes, shape.text));
  return withAnimationOrder(
    svgNode('svg', attributes, svgNode('title', {}, describeDie(die)), ...shapes),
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
