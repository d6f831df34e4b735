import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Api } from '../support/api';

export const IMPORT = '/v1/characters/import';

export const fixture = (name: string) => readFileSync(join(__dirname, 'fixtures', name), 'utf8');

/** Sends a file as the body. */
export const upload = (api: Api, file: string | Buffer, type = 'text/plain', query = '') =>
  api.with({ 'content-type': type }).send('post', IMPORT + query, file);

export const ratingsOf = ({ attributes, skills, specializations }) =>
  Object.fromEntries([
    ...[...attributes, ...skills].map(({ name, rating }) => [name, rating]),
    ...specializations.map(({ skill, name, rating }) => [`${skill}: ${name}`, rating]),
  ]);

/** A character without what differs from one import to the next. */
export const sheetOf = ({ id, version, logIndex, text, publicText, ...sheet }) => sheet;
