import { type LoggedOutcome, loggedOutcomes } from '../../proof/outcomes';
import type { CheckedEntry } from '../../proof/report';
import { type Afterwards, type LoggedRoll } from '../../proof/shapes';
import { poolOf } from '../../proof/wording';
import { listed } from '../../rules/kernel/chat';
import { isObject } from '../../rules/kernel/objects';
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
  const value = isObject(thing) ? thing[field] : undefined;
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

const outcomeView = ({ success, text }: LoggedOutcome): HTMLElement =>
  element('p', `outcome ${success ? 'good' : 'bad'}`, text);

const stamp = (title: string, words: string): HTMLElement =>
  element('p', 'stamp', element('span', 'badge unsure', title), ` ${words}`);

interface RollContext {
  readonly sender: string | undefined;
  readonly outcomes: readonly LoggedOutcome[];
  /** Where the roll that replaced this one is, if one did. */
  readonly replaced: string | undefined;
}

function rollView(roll: LoggedRoll, { sender, outcomes, replaced }: RollContext): HTMLElement {
  const { character } = roll as { character?: unknown };
  const purpose = textField(roll, 'purpose')?.replace(/^roll$/, '');
  const title = textField(roll, 'label') ?? textField(roll, 'trait') ?? purpose;
  const who = textField(character, 'name') ?? sender;
  const legend = legendOf(roll);
  return element(
    'article',
    replaced ? 'roll replaced' : 'roll',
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
    ...outcomes.map(outcomeView),
    replaced && stamp('Amended', `Replaced by a roll ${replaced}.`),
    legend && element('p', 'soft', legend),
  );
}

export function rollsView(
  { leaf, body }: CheckedEntry,
  afterwards: Afterwards | null,
  hiddenLater = false,
): HTMLElement | undefined {
  if (!body || body.rolls.length === 0) return undefined;
  const at = new Date(body.at);
  const when = Number.isNaN(at.getTime())
    ? ''
    : ` · ${at.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}`;
  const replaced = new Map(afterwards?.amended.map(({ roll, index }) => [roll, `in entry ${index}`]));
  for (const { amends } of body.rolls) if (amends?.index === leaf.index) replaced.set(amends.roll, 'below');
  const outcomes = loggedOutcomes(body);
  const outcomesOf = (position?: number): LoggedOutcome[] => outcomes.filter(({ roll }) => roll === position);
  const sender = textField(body, 'actorName');
  return element(
    'section',
    afterwards?.undone ? 'table undone' : 'table',
    afterwards?.undone && stamp('Undone', 'This no longer counts in the game.'),
    ...outcomesOf().map(outcomeView),
    ...body.rolls.map((roll, position) =>
      rollView(roll, { sender, outcomes: outcomesOf(position), replaced: replaced.get(position) }),
    ),
    element('p', 'soft', `Entry ${leaf.index}${when}`),
    hiddenLater &&
      !afterwards?.undone &&
      element('p', 'soft', 'A later entry is hidden from this file, and could have undone this one.'),
  );
}
