import { counted, inChat, listed } from '../../rules/kernel/chat';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import { hitPointName, type Level, loggedLevel } from '../../rules/rulesets/wound-track';
import { namePoints } from '../../rules/sheets/points';
import type { ChatLinesView } from '../dice/roll.view';
import type { CharacterView, HealthView } from './character.view';

const MAX_CONDITIONS = 3;
const MAX_EFFECTS = 4;
const MAX_HOLDINGS = 6;

/** It names nobody, since the table may not know of a character that the game master has prepared. */
export const CLOSED_SHEET = 'That sheet is not open to the table.';

/** `Kestrel is wounded and prone, and has 5 character points. Effects: “Bless”.` */
export function tellCharacter(
  ruleset: Ruleset,
  {
    name,
    open,
    health,
    points,
    effects,
  }: Pick<CharacterView, 'name' | 'open' | 'health' | 'points' | 'effects'>,
): ChatLinesView {
  const level = loggedLevel(ruleset, health.wound);
  const state = listed(tellAilments(level, health), 'and') || inChat(level.name);
  const { other = {}, ...usual } = points;
  const counts = [...Object.entries(usual), ...Object.entries(other).sort(([a], [b]) => (a < b ? -1 : 1))];
  const holdings = [
    ...tellHitPoints(ruleset, health),
    ...counts.flatMap(([kind, count]) => (count > 0 ? inChat(namePoints(ruleset, kind, count)) : [])),
  ];
  const has = shortList(holdings, MAX_HOLDINGS, (holding) => holding);
  const borne = shortList(effects, MAX_EFFECTS, (effect) => `“${inChat(effect.name)}”`);
  const text = `${inChat(name)} is ${state}${has && `, and has ${has}`}.${borne && ` Effects: ${borne}.`}`;
  return { text, publicText: open ? text : CLOSED_SHEET };
}

/** `wounded`, `prone`. A stun is both a level and a condition, and is told once. */
export function tellAilments(level: Level, { conditions }: HealthView): string[] {
  const others = conditions.filter(({ name }) => name !== level.id).slice(0, MAX_CONDITIONS);
  return [...(level.rank > 0 ? [level] : []), ...others].map(({ name }) => inChat(name));
}

/** `4 of 6 hit points`, where the view has them. */
export const tellHitPoints = (ruleset: Ruleset, { hitPoints, maxHitPoints }: HealthView): string[] =>
  hitPoints === null || maxHitPoints === null
    ? []
    : [`${hitPoints} of ${counted(maxHitPoints, hitPointName(ruleset))}`];

/** `a, b and 3 more`. Only the items that are shown are told. */
export function shortList<Item>(items: readonly Item[], most: number, tell: (item: Item) => string): string {
  const told = items.slice(0, most).map(tell);
  return listed(items.length > most ? [...told, `${items.length - most} more`] : told, 'and');
}
