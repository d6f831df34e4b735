import { built, code, page, table } from './markdown.mjs';

export function pages() {
  const { CHAT_VERBS } = built('modules/chat/verbs/index');
  const { HELP_TOPICS } = built('modules/chat/verbs/verb');
  const sections = HELP_TOPICS.flatMap((topic) => [
    `## ${topic}`,
    table(
      ['Type', 'What it does', 'Also called'],
      CHAT_VERBS.filter((verb) => verb.topic === topic).map(({ names, usage, does }) => [
        usage.map(code).join('<br>'),
        does.replaceAll('"', '`'),
        names.slice(1).map(code).join(', '),
      ]),
    ),
  ]);
  return {
    'docs/reference/chat.md': page(
      'Chat commands',
      'src/modules/chat/verbs',
      'These are the commands that `help` explains. [Chat](../chat.md) says how to send them.',
      sections,
    ),
  };
}
