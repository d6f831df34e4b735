import type { IncomingMessage } from 'node:http';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Settings } from '../config/settings';
import { FairQueue, type Release } from '../fairness/fair-queue';
import { clientAddressFinder } from '../http/client-address';
import { OperationCatalog } from '../http/operation-catalog';
import { isRelayed } from '../http/relayed';
import { isProblem, Problem } from '../problems/problem';
import { AppKeys } from './app-keys';
import { presentedBy } from './auth.guard';
import { Authenticator, type PresentedCredentials } from './authenticator';
import { appOfKey, campaignOfKey, hashKey, keyIn, sameSecret } from './keys';

/** How long a reader may take nothing before it is dropped. */
export const STALL_MS = 30_000;
/** A body of this size is read and validated in about a millisecond. */
export const SMALL_BODY_BYTES = 4096;

/** A request that was given up has come to the end of its work, or to a point where it stops, by this time. */
const ABANDONED_WORK_MS = 1000;

export const abandoned = (): Problem =>
  new Problem(400, 'unreadable-request', 'The caller has stopped waiting for the answer.');

/**
 * Makes each request wait in its campaign's queue before its body is read, and keep its place until its answer has
 * left. Small commands pass, because the ledger has a queue for each campaign and commits many of them at once.
 */
@Injectable()
export class RequestGate implements OnModuleInit {
  private readonly queue = new FairQueue();
  private readonly admitted = new WeakSet<FastifyRequest>();
  /** The queues of keys that have been valid. They only choose a queue, so it does no harm that some no longer are. */
  private readonly knownKeys = new LRUCache<string, string>({ max: 20_000 });
  private readonly addressOf: (request: IncomingMessage) => string;
  private readonly commands = new Set<string>();
  private readonly queuedRoutes = new Set<string>();

  constructor(
    private readonly host: HttpAdapterHost,
    private readonly authenticator: Authenticator,
    private readonly appKeys: AppKeys,
    operations: OperationCatalog,
    private readonly settings: Settings,
  ) {
    this.addressOf = clientAddressFinder(settings.trustProxy);
    for (const { id, route, writes, prepares } of operations.all()) {
      if (writes && !prepares) this.commands.add(id);
      else this.queuedRoutes.add(route.replace(/\{(\w+)\}/g, ':$1'));
    }
  }

  onModuleInit(): void {
    this.host.httpAdapter
      .getInstance<FastifyInstance>()
      .addHook('preParsing', (request, reply, _body, done) => {
        const method = request.method === 'HEAD' ? 'GET' : request.method;
        if (isRelayed(request)) done();
        else if (hasLargeBody(request) || this.queuedRoutes.has(`${method} ${request.routeOptions.url}`))
          this.admit(request, reply).then(() => done(), done);
        else done();
      });
  }

  /** Tells whether an operation goes straight to the ledger. */
  isCommand(id: string): boolean {
    return this.commands.has(id);
  }

  /** Waits for a place, which is given back when the answer has left or has turned into a stream. */
  async admit(request: FastifyRequest, { raw: response }: FastifyReply): Promise<void> {
    if (this.admitted.has(request)) return;
    this.admitted.add(request);
    const { socket } = request.raw;
    const release = await this.enter(presentedBy(request));
    if (socket.destroyed) {
      release();
      throw abandoned();
    }
    const leave = (): void => {
      socket.off('close', leave);
      // Work goes on after its caller has hung up, so the next piece still waits as it would have.
      if (response.writableEnded) release();
      else setTimeout(release, ABANDONED_WORK_MS).unref();
    };
    // A pipelined request's answer is not told when the connection closes, so any number of them may listen for that.
    socket.setMaxListeners(0).once('close', leave);
    response.once('close', leave).once('pipe', release);
    // Silence is a stall only while the caller has something to send or to read.
    response.setTimeout(
      STALL_MS,
      () => (response.writableEnded || !request.raw.complete) && response.destroy(),
    );
  }

  /** @param bytes the memory that the work holds while it waits */
  async enter(presented: PresentedCredentials, bytes?: number): Promise<Release> {
    return this.queue.enter(await this.tenantOf(presented), bytes);
  }

  /** A campaign's id is no secret, so a key joins that campaign's queue only once it has proved valid. */
  private async tenantOf({ authorization, campaign, request }: PresentedCredentials): Promise<string> {
    const address = this.addressOf(request);
    const key = keyIn(authorization);
    const { adminKey } = this.settings;
    if (key && adminKey && sameSecret(key, adminKey)) return 'admin';
    if (!key || !(campaignOfKey(key) ?? appOfKey(key))) return `address ${address}`;
    const known = hashKey(`${key} ${campaign ?? ''}`);
    const find = async (): Promise<string | undefined> =>
      this.knownKeys.get(known) ?? this.campaignOf(key, campaign);
    const tenant = this.knownKeys.get(known) ?? (await this.queue.run(`keys from ${address}`, find));
    if (tenant === undefined) return `address ${address}`;
    this.knownKeys.set(known, tenant);
    return tenant;
  }

  /** An app that names no campaign has a queue of its own. */
  private async campaignOf(key: string, named: string | undefined): Promise<string | undefined> {
    const [keyHash, appId, campaignId = ''] = [hashKey(key), appOfKey(key), campaignOfKey(key)];
    if (appId === undefined)
      return isProblem(await this.authenticator.lookUp(campaignId, { keyHash, actAs: undefined }))
        ? undefined
        : campaignId;
    const app = await this.appKeys.check(appId, keyHash, named);
    return app && (named === undefined ? appId : app.seat?.campaignId);
  }
}

const hasLargeBody = ({ headers }: FastifyRequest): boolean =>
  Number(headers['content-length']) > SMALL_BODY_BYTES || headers['transfer-encoding'] !== undefined;
