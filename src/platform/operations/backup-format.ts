import { z } from 'zod';

export const BACKUP_FORMAT = 'wild-die-backup/1';

/** Every table that there has ever been. A backup has those of its own migrations. */
export const TABLES = [
  'instance',
  'campaigns',
  'members',
  'streams',
  'characters',
  'encounters',
  'rulesets',
  'entries',
  'tags',
  'marks',
  'idempotency',
  'chat_profiles',
] as const;

// A backup is gzipped NDJSON: the header, one line for each row, and the end.

export const BackupHeader = z.object({
  format: z.literal(BACKUP_FORMAT),
  migrations: z.array(z.string()).min(1),
  rows: z.number(),
});

export const BackupRow = z.tuple([z.enum(TABLES), z.record(z.string(), z.unknown())]);

/** `sha256` is over the row lines as compact JSON, with nothing between them. */
export const BackupEnd = z.object({ sha256: z.string() });

export type Progress = (done: number, total: number) => void;
