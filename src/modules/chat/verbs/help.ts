import { listed } from '../../../rules/kernel/chat';
import { isGm } from '../../../rules/kernel/permission';
import { didYouMean } from '../../../rules/kernel/suggest';
import { rungs } from '../../../rules/dice/outcome';
import type { Ruleset } from '../../../rules/rulesets/ruleset';
import { inOrder } from '../../../rules/sheets/traits';
import { telling } from '../reading/intent';
import { inHelp, isAmong, inQuotes, UnreadLine, withoutPrefix } from '../reading/line';
import type { ChatTable } from '../reading/table';
import { type ChatVerb, HELP_TOPICS } from './verb';

/** The first page of help has this many commands of each topic. */
const COMMANDS_SHOWN = 5;

const SAMPLE_DICE: Partial<Record<Ruleset['ratings']['style'], string>> = {
  'die-size': 'd8',
  number: '3D',
  dice: '3D',
};

/** Lines that work in this game, as they stand. */
export function sampleLines({ ruleset }: ChatTable): string[] {
  const dice = SAMPLE_DICE[ruleset.ratings.style] ?? '4D+2';
  const ladder = rungs(ruleset);
  const rung = ladder.at(2) ?? ladder.at(-1);
  const trait = ruleset.attributes[inOrder(ruleset.attributes)[0] ?? '']?.name;
  const value = rung?.value ?? 10;
  return [
    dice,
    `${dice} vs ${rung?.name.toLowerCase() ?? value}`,
    ...(trait ? [`${trait.toLowerCase()} vs ${value}`] : []),
  ];
}

/** How a command is written, in plain text. */
export const usageOf = ({ usage }: ChatVerb): string => `Write ${listed(inQuotes(usage), 'or')}.`;

/** Help holds nothing but the game's own names, so all of it may be shown to the table. */
export function helpVerb(verbs: () => readonly ChatVerb[]): ChatVerb {
  const ofTopic = (topic: string): ChatVerb[] => verbs().filter((verb) => verb.topic === topic);
  const forms = (some: readonly ChatVerb[]): string => inQuotes(some.map(({ usage }) => usage[0])).join(', ');

  function overview(table: ChatTable): string[] {
    const topics = HELP_TOPICS.filter((topic) => topic !== 'Game master' || isGm(table.actor));
    return [
      `Type a roll, such as ${listed(inQuotes(sampleLines(table)), 'or')}.`,
      ...topics.map((topic) => `${topic}: ${forms(ofTopic(topic).slice(0, COMMANDS_SHOWN))}.`),
      `There is more under ${listed(inQuotes(topics.slice(0, -1).map((topic) => `help ${topic.toLowerCase()}`)), 'and')}.`,
    ];
  }

  function about(subject: string): string[] {
    const topic = HELP_TOPICS.find((one) => isAmong(subject === 'gm' ? 'game master' : subject, [one]));
    if (topic) return [`${topic}: ${forms(ofTopic(topic))}.`];
    const verb = verbs().find(({ names }) => isAmong(subject, names));
    if (verb) return [`${verb.does} ${usageOf(verb)}`];
    const subjects = [
      ...verbs().map(({ names }) => names[0]),
      ...HELP_TOPICS.map((one) => one.toLowerCase()),
    ];
    throw new UnreadLine(`There is no help on "${subject}".${didYouMean(subject, subjects)}`);
  }

  return {
    names: ['help', '?', 'commands'],
    topic: 'Yours',
    usage: ['help <command>', 'help'],
    does: 'Says what can be typed.',
    takes: 'verb',
    read({ rest }, table) {
      const subject = withoutPrefix(rest).toLowerCase();
      const lines = subject === '' ? overview(table) : about(subject);
      return telling(lines.map(inHelp).join('\n'));
    },
  };
}
