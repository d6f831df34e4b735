import { rungs } from '../../rules/dice/outcome';
import { nameKey } from '../../rules/kernel/names';
import { isGm } from '../../rules/kernel/permission';
import { powersOf } from '../../rules/sheets/powers/known';
import { weaponsOf } from '../../rules/sheets/weapons';
import { nobodyIn } from '../catalog/nobody';
import { rollableTraits } from '../catalog/rollable-traits';
import type { ChatSuggestionView } from './chat.dto';
import { asTyped, CHAT_LIMITS, withoutPrefix } from './reading/line';
import { actingSheet, type ChatTable, combatantFor, foesNamed, knownCombatants } from './reading/table';
import { CHAT_VERBS, verbAt } from './verbs';
import type { NameKind } from './verbs/verb';

/** Discord refuses a whole list of choices for one that is longer. */
const MAX_LENGTH = 100;

type Kind = NameKind | 'difficulty' | 'weapon';

const AFTER_KEYWORD: Readonly<Record<string, Kind>> = {
  vs: 'difficulty',
  with: 'weapon',
  at: 'combatant',
  on: 'someone',
  to: 'someone',
  as: 'someone',
};

const namesOf = (items: readonly { readonly name: string }[] = []): string[] => items.map(({ name }) => name);

/** Every name comes from the game, or from what the sender may see. */
function namesOfKind(table: ChatTable, kind: Kind): string[] {
  const { actor, ruleset, profile, sheets } = table;
  const sheet = actingSheet(table);
  const someone = (): string[] => namesOf([...knownCombatants(table), ...sheets]);
  const kinds: Record<Kind, () => string[]> = {
    trait: () => namesOf(rollableTraits(ruleset, sheet ?? nobodyIn(ruleset))),
    someone,
    combatant: () => [
      ...foesNamed(table, combatantFor(table, undefined)),
      ...(table.fight ? namesOf(knownCombatants(table)) : someone()),
    ],
    power: () => namesOf(sheet && powersOf(ruleset, sheet)),
    template: () =>
      namesOf(Object.values(ruleset.templates).filter((one) => isGm(actor) || one.kind === 'pc')).sort(),
    gear: () => namesOf(sheet?.gear),
    weapon: () => namesOf(sheet && weaponsOf(sheet)),
    goods: () => namesOf(Object.values(ruleset.gear).filter(({ foreign }) => !foreign)).sort(),
    effect: () => namesOf(Object.values(ruleset.effects ?? {})).sort(),
    difficulty: () => namesOf(rungs(ruleset)),
    macro: () => profile.macros.map(([name]) => name),
    verb: () =>
      CHAT_VERBS.filter(({ topic }) => topic !== 'Game master' || isGm(actor)).map(({ names }) => names[0]),
  };
  return kinds[kind]();
}

/** Those that start with what was typed come before those that only hold it. */
function matching(typed: string, names: readonly string[]): string[] {
  const key = nameKey(typed);
  const holding = names.filter((name) => nameKey(name).includes(key));
  return [...holding.filter((name) => nameKey(name).startsWith(key)), ...holding];
}

/** Completes the name that a line ends in: the one after its last keyword, or else after its verb. */
function completedNames(table: ChatTable, line: string): string[] {
  const called = verbAt(line.trim());
  const [, before, keyword = '', partial = ''] = /^(.* (vs|with|at|on|to|as))(?: (.*))?$/i.exec(line) ?? [];
  const isNew = called?.verb.names[0] === 'new';
  const kind = isNew ? 'template' : AFTER_KEYWORD[keyword.toLowerCase()];
  if (before && kind) return matching(partial, namesOfKind(table, kind)).map((name) => `${before} ${name}`);
  if (!called?.verb.takes) return [];
  // A line-up goes on after a comma or an `and`, and may have a number before each name.
  const [, earlier = '', last = ''] = /^((?:.*(?:, | and ))?(?:\d+(?: |$))?)(.*)$/i.exec(called.rest) ?? [];
  const start = `${called.name} ${earlier}`.trim();
  return matching(last, namesOfKind(table, called.verb.takes)).map((name) => `${start} ${name}`);
}

/** Gives whole lines that the sender may be typing, the likeliest first. */
export function completeLine(table: ChatTable, typed: string): ChatSuggestionView[] {
  const line = withoutPrefix(typed);
  const starts = [
    ...(table.fight?.offers.map(({ text }) => asTyped(text)) ?? []),
    ...(['macro', 'verb', 'trait'] as const).flatMap((kind) => namesOfKind(table, kind)),
  ];
  // After a space, the words before it are done.
  const whole = matching(line, starts).filter((one) => !line.endsWith(' ') || nameKey(one) !== nameKey(line));
  const isStart = (one: string): boolean => nameKey(one).startsWith(nameKey(line));
  const lines = new Map<string, string>();
  for (const one of [...whole.filter(isStart), ...completedNames(table, line), ...whole])
    if (one.length <= MAX_LENGTH && !lines.has(nameKey(one))) lines.set(nameKey(one), one);
  return [...lines.values()].slice(0, CHAT_LIMITS.choices).map((one) => ({ line: one }));
}
