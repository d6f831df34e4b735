import { built, code, page, table } from './markdown.mjs';

const AUDIENCES = { member: 'Every member', player: 'Players and game masters', gm: 'Game masters' };

const markOf = ({ readOnlyHint, destructiveHint }) =>
  readOnlyHint ? 'Read-only' : destructiveHint ? 'Destructive' : '';

export function pages() {
  const { TOOLS } = built('modules/mcp/tools/toolbox');
  return {
    'docs/reference/mcp.md': page(
      'MCP tools',
      'src/modules/mcp/tools',
      'These are the tools as [an assistant](../mcp.md) reads them.',
      table(
        ['Tool', 'Shown to', 'Marked', 'What it does'],
        TOOLS.map(({ name, access, config: { title, description, annotations } }) => [
          code(name),
          AUDIENCES[access],
          markOf(annotations),
          `**${title}.** ${description}`,
        ]),
      ),
    ),
  };
}
