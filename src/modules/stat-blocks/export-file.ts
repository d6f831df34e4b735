import type { FastifyReply } from 'fastify';
import { slug } from '../../rules/kernel/names';
import type { ExportView } from './export.dto';

/** A format that an export can be written in. */
export interface FileFormat<Source extends unknown[]> {
  readonly mediaType: string;
  readonly extension: string;
  readonly write: (...source: Source) => string;
}

export const jsonFormat = <Source extends unknown[]>(
  extension: string,
  document: (...source: Source) => object,
): FileFormat<Source> => ({
  mediaType: 'application/json',
  extension,
  write: (...source) => `${JSON.stringify(document(...source), null, 2)}\n`,
});

/** Keeps only the ASCII of a name, which needs no escaping in a header or a shell. The result may be empty. */
export const fileStem = (name: string): string => slug(name.normalize('NFKD').replace(/[^ -~]/g, ''));

export function asFile(reply: FastifyReply, { mediaType, filename, content }: ExportView): string {
  void reply
    .type(`${mediaType}; charset=utf-8`)
    .header('content-disposition', `inline; filename="${filename}"`);
  return content;
}
