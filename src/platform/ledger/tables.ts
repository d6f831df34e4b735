import type { Cell } from '../database/arrays';

type ColumnType = 'text' | 'bytea' | 'bigint' | 'integer' | 'boolean' | 'timestamptz';

export interface TableWrite {
  readonly table: string;
  /** Every table has `campaign_id` before these columns. */
  readonly columns: Readonly<Record<string, ColumnType>>;
  /** The column that, with the campaign, says which row a later write replaces or removes. */
  readonly key?: string;
  readonly removes?: true;
}

const removal = (table: string, key: string) =>
  ({ table, columns: { [key]: 'text' }, key, removes: true }) as const;

/** Everything that a commit can write, besides the head. */
export const WRITES = {
  entry: {
    table: 'entries',
    columns: {
      index: 'bigint',
      at: 'timestamptz',
      committed_in: 'bigint',
      roll_count: 'integer',
      kind: 'text',
      actor: 'text',
      visibility: 'text',
      nodes: 'bytea',
      leaf: 'text',
      body: 'text',
    },
  },
  tag: { table: 'tags', columns: { tag: 'text', index: 'bigint' } },
  mark: {
    table: 'marks',
    columns: { target: 'bigint', index: 'bigint', mark: 'text', position: 'integer', successor: 'text' },
  },
  ruleset: { table: 'rulesets', columns: { hash: 'text', index: 'bigint' }, key: 'hash' },
  stream: {
    table: 'streams',
    columns: { stream: 'text', committed_in: 'bigint', seed: 'text' },
    key: 'stream',
  },
  member: {
    table: 'members',
    columns: {
      id: 'text',
      key_hash: 'text',
      former_key_hash: 'text',
      former_key_until: 'bigint',
      state: 'text',
    },
    key: 'id',
  },
  character: {
    table: 'characters',
    columns: {
      id: 'text',
      ordinal: 'bigint',
      open: 'boolean',
      name_key: 'text',
      named_by_player: 'boolean',
      kind: 'text',
      owner: 'text',
      external_id: 'text',
      state: 'text',
    },
    key: 'id',
  },
  encounter: {
    table: 'encounters',
    columns: { id: 'text', ordinal: 'bigint', status: 'text', state: 'text' },
    key: 'id',
  },
  answer: {
    table: 'idempotency',
    columns: { id: 'text', at: 'timestamptz', index: 'bigint', request: 'text', answer: 'text' },
    key: 'id',
  },
  metadata: { table: 'metadata', columns: { subject: 'text', value: 'text' }, key: 'subject' },
  noMetadata: removal('metadata', 'subject'),
  noStream: removal('streams', 'stream'),
  noMember: removal('members', 'id'),
  noCharacter: removal('characters', 'id'),
  noEncounter: removal('encounters', 'id'),
} as const satisfies Record<string, TableWrite>;

export type WriteName = keyof typeof WRITES;

/** A row's cells, in the order of its columns. */
export type Row = readonly Cell[];
