import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Caller, Idempotency } from '../../platform/auth/caller';
import { KEY_RING_COLUMNS, type KeyRing, withNewKey } from '../../platform/auth/key-ring';
import { hashKey, idFor, newAppKey, UUID } from '../../platform/auth/keys';
import { Database } from '../../platform/database/database';
import { keyReused } from '../../platform/auth/key-reused';
import { badCursor, Page, type PageParams, pageSize } from '../../platform/http/pagination';
import { missing, type Problem } from '../../platform/problems/problem';
import type { KeyOverlapInput } from '../campaigns/key-overlap.input';
import type { AppView, AppWithKeyView, NewAppInput } from './app.dto';

interface AppRow extends AppView, KeyRing {
  /** The `markOf` the request that gave the app its key. */
  readonly lastRequest: string | null;
}

/** An app has no log to keep idempotency records in, so its row says which request made its key. */
const markOf = (idempotency: Idempotency | undefined): string | null =>
  idempotency ? `${hashKey(idempotency.key)} ${idempotency.request}` : null;

const noSuchApp = (): Problem => missing('no-such-app', 'There is no such app. GET /v1/apps lists them.');

@Injectable()
export class AppsService {
  constructor(private readonly database: Database) {}

  async create({ actor, idempotency }: Caller, { name }: NewAppInput): Promise<AppWithKeyView> {
    const id = idempotency ? idFor(`app:${actor.id}:${idempotency.key}`) : randomUUID();
    const key = newAppKey(id);
    const [app] = await this.database.query<Pick<AppRow, 'name' | 'keyHash'>>(
      `INSERT INTO apps (id, name, key_hash) VALUES ($1, $2, $3)
       ON CONFLICT (id) DO UPDATE SET id = $1 RETURNING name, key_hash AS "keyHash"`,
      [id, name, hashKey(key)],
    );
    if (app?.name !== name) throw keyReused();
    return { id, name, key: app.keyHash === hashKey(key) ? key : null };
  }

  /** Lists every app for the admin. An app sees only itself. */
  async list({ app }: Caller, params: PageParams): Promise<Page<AppView>> {
    if (params.cursor !== undefined && !UUID.test(params.cursor)) throw badCursor();
    const apps = await this.database.query<AppView>(
      `SELECT id, name FROM apps WHERE ($1::uuid IS NULL OR id > $1) AND ($2::uuid IS NULL OR id = $2)
       ORDER BY id LIMIT $3`,
      [params.cursor ?? null, app?.id ?? null, pageSize(params) + 1],
    );
    return Page.of(
      apps.map((node) => ({ cursor: node.id, node })),
      params,
    );
  }

  replaceKey(caller: Caller, typed: string, { overlapMinutes }: KeyOverlapInput): Promise<AppWithKeyView> {
    const id = idNamed(caller, typed);
    const mark = markOf(caller.idempotency);
    return this.database.transaction(async (sql) => {
      const [app] = await sql.query<AppRow>(
        `SELECT name, ${KEY_RING_COLUMNS}, last_request AS "lastRequest" FROM apps WHERE id = $1 FOR NO KEY UPDATE`,
        [id],
      );
      if (!app) throw noSuchApp();
      if (mark !== null && mark === app.lastRequest) return { id, name: app.name, key: null };
      if (mark !== null && mark.split(' ')[0] === app.lastRequest?.split(' ')[0]) throw keyReused();

      const key = newAppKey(id);
      const ring = withNewKey(app, { keyHash: hashKey(key), overlapMinutes }, caller.app?.keyHash);
      await sql.query(
        'UPDATE apps SET key_hash = $2, former_key_hash = $3, former_key_until = $4, last_request = $5 WHERE id = $1',
        [id, ring.keyHash, ring.formerKeyHash, ring.formerKeyUntil, mark],
      );
      return { id, name: app.name, key };
    });
  }

  async delete(caller: Caller, typed: string): Promise<void> {
    const deleted = await this.database.query('DELETE FROM apps WHERE id = $1 RETURNING id', [
      idNamed(caller, typed),
    ]);
    if (deleted.length === 0) throw noSuchApp();
  }
}

/** An app may name only itself, and may do so as `me`. */
function idNamed({ app }: Caller, typed: string): string {
  const id = typed.toLowerCase() === 'me' ? app?.id : typed.toLowerCase();
  if (id === undefined || !UUID.test(id) || (app && app.id !== id)) throw noSuchApp();
  return id;
}
