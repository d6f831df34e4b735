import { type FileSource, readText } from './read-text';
import type { Report } from './report';
import { type FileOptions, verifyJson } from './verify-json';

/** Verifies an export or a receipt. Whatever the file holds, this gives a report; it rejects only if reading fails. */
export const verifyFile = (source: FileSource, options: FileOptions): Promise<Report> =>
  verifyJson(readText(source), options);
