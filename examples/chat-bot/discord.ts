// The shapes and numbers of Discord's interactions, as far as the bot needs them.

export interface Interaction {
  readonly id: string;
  readonly type: number;
  readonly application_id: string;
  readonly token: string;
  readonly channel: { readonly id: string; readonly name: string };
  readonly member: {
    readonly nick?: string | null;
    readonly permissions: string;
    readonly user: { readonly id: string; readonly username: string };
  };
  readonly data: { readonly custom_id?: string; readonly options?: readonly { readonly value: string }[] };
}

export interface Reply {
  readonly response: { readonly type: number; readonly data?: object };
  /** A second message, which Discord takes once it has the response. */
  readonly followUp?: object;
}

const MANAGE_CHANNELS = 1n << 4n;
const EPHEMERAL = 1 << 6;
const LIMITS = { content: 2000, rows: 5, buttonsInRow: 5 };

export const PONG: Reply = { response: { type: 1 } };

export const isPing = ({ type }: Interaction): boolean => type === 1;
export const isAutocomplete = ({ type }: Interaction): boolean => type === 4;
export const mayManage = ({ permissions }: Interaction['member']): boolean =>
  (BigInt(permissions) & MANAGE_CHANNELS) !== 0n;

export const suggestions = (lines: readonly string[]): Reply => ({
  response: { type: 8, data: { choices: lines.map((line) => ({ name: line, value: line })) } },
});

/** @param kind plain text has its Markdown escaped, as a refusal may quote what someone typed */
export function message(
  text: string,
  moves: readonly { readonly id: string; readonly text: string }[],
  kind: 'public' | 'private' | 'private, plain',
): Reply['response'] {
  const buttons = moves.map(({ id, text: label }) => ({ type: 2, style: 2, label, custom_id: id }));
  const rows = Array.from({ length: LIMITS.rows }, () => buttons.splice(0, LIMITS.buttonsInRow));
  const content = kind === 'private, plain' ? text.replace(/[\\*_~`|<>[\]#]/g, '\\$&') : text;
  const data = {
    content:
      content.length > LIMITS.content ? `${content.slice(0, LIMITS.content - 1).toWellFormed()}…` : content,
    components: rows.filter((row) => row.length > 0).map((components) => ({ type: 1, components })),
    flags: kind === 'public' ? 0 : EPHEMERAL,
    allowed_mentions: { parse: [] },
  };
  return { type: 4, data };
}
