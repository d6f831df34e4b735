import { z } from 'zod';

export const BACKUP_FORMAT = 'wild-die-backup/1';
export const CAMPAIGN_FORMAT = 'wild-die-campaign/1';

export interface Travel {
  /**
   * How the table goes into the backup of one campaign, which its game master may download and anyone may have edited.
   * A backup of the whole database has every table.
   * - `service`: it has no `campaign_id`, and stays.
   * - `stays`: its rows are a campaign's, but mean something only on this service, or are not a game master's to read.
   * - `state`: its rows go as they were at one moment. Its primary key must include `campaign_id`.
   * - `log`: its rows go if their `index` is within the log of that moment. They never change.
   * - `seeds`: its rows go last, and a game master gets them only once they are of no more use here.
   */
  readonly as: 'service' | 'stays' | 'state' | 'log' | 'seeds';
  /** The text column that can make a row large. */
  readonly long?: string;
  /** Text columns that are empty in the backup of one campaign. */
  readonly emptied?: readonly string[];
}

const TRAVELS = {
  instance: { as: 'service' },
  campaigns: { as: 'state', long: 'state' },
  // The hashes of members' keys go too, so that the keys work wherever the campaign is restored.
  members: { as: 'state' },
  streams: { as: 'seeds' },
  characters: { as: 'state', long: 'state' },
  encounters: { as: 'state', long: 'state' },
  rulesets: { as: 'state' },
  entries: { as: 'log', long: 'body' },
  tags: { as: 'log' },
  marks: { as: 'log' },
  // An answer was for its sender alone. The record is enough to keep a repeated request from running twice.
  idempotency: { as: 'log', long: 'answer', emptied: ['answer'] },
  apps: { as: 'service' },
  app_campaigns: { as: 'stays' },
  invitations: { as: 'stays' },
  metadata: { as: 'state', long: 'value' },
  // A file that anyone may have edited must not make the service send requests.
  webhooks: { as: 'stays' },
  chat_profiles: { as: 'state', long: 'state' },
} satisfies Record<string, Travel>;

export type TableName = keyof typeof TRAVELS;

/**
 * Every table that there has ever been, each after those that it refers to. A backup has those of its own migrations.
 * A column that a later migration adds needs a default, which the rows of an older campaign's backup then get.
 */
export const TABLES = Object.keys(TRAVELS) as TableName[];

export const travelOf = (table: TableName): Travel => TRAVELS[table];

/** The column that says which campaign a row belongs to. */
export const ownerColumn = (table: TableName): string => (table === 'campaigns' ? 'id' : 'campaign_id');

// A backup is gzipped NDJSON: the header, one line for each row, and the end.

export const BackupHeader = z.object({
  format: z.literal(BACKUP_FORMAT),
  migrations: z.array(z.string()).min(1),
  rows: z.number(),
});

export const BackupRow = z.tuple([z.enum(TABLES), z.record(z.string(), z.unknown())]);

/** `sha256` is over the row lines as compact JSON, with nothing between them. */
export const BackupEnd = z.object({ sha256: z.string() });

// The backup of one campaign is gzipped NDJSON too: the header, the state, a checkpoint, the log, the seeds, and the
// end. It is made while play goes on, so a row of the state may come again, or be taken back.

export const CampaignHeader = z.object({
  format: z.literal(CAMPAIGN_FORMAT),
  campaign: z.string().regex(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/),
  verifierKey: z.string(),
  migrations: z.array(z.string()).min(1),
});

/** A row, or with `gone` the key of an earlier row that no longer counts. */
export const CampaignLine = z.tuple([
  z.enum(TABLES),
  z.record(z.string(), z.unknown()),
  z.literal('gone').optional(),
]);
export type CampaignLine = z.infer<typeof CampaignLine>;

export const CampaignCheckpoint = z.object({ checkpoint: z.string() });

/** `seal` is a note of `sealedText`, signed as the campaign's checkpoints are. */
export const CampaignEnd = z.object({ seal: z.string() });

/** @param sha256 is over all earlier lines as compact JSON, with nothing between them */
export const sealedText = (sha256: string): string => `${CAMPAIGN_FORMAT}\n${sha256}\n`;

export type Progress = (done: number, total: number) => void;
