import type { IncomingMessage } from 'node:http';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Settings } from '../config/settings';
import { clientAddressFinder } from '../http/client-address';
import { tooMany } from '../problems/problem';

const MINUTE = 60_000;

interface Window {
  count: number;
  readonly endsAt: number;
}

const WINDOW = Symbol('rate limit');
type CountedRequest = IncomingMessage & { [WINDOW]?: Window };

const secondsLeft = ({ endsAt }: Window): number => Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));

/** Counts requests by key or address, a minute at a time, on this instance. */
@Injectable()
export class RateLimit implements OnModuleInit {
  private readonly windows = new LRUCache<string, Window>({ max: 20_000 });
  private readonly addressOf: (request: IncomingMessage) => string;

  constructor(
    private readonly settings: Settings,
    private readonly host: HttpAdapterHost,
  ) {
    this.addressOf = clientAddressFinder(settings.trustProxy);
  }

  onModuleInit(): void {
    const limit = this.settings.rateLimit;
    if (limit === 0) return;
    this.host.httpAdapter.getInstance<FastifyInstance>().addHook('onSend', ({ raw }, reply, body, done) => {
      const window = (raw as CountedRequest)[WINDOW];
      if (window)
        void reply.headers({
          'ratelimit-limit': limit,
          'ratelimit-remaining': Math.max(0, limit - window.count),
          'ratelimit-reset': secondsLeft(window),
        });
      done(null, body);
    });
  }

  /** @param subject the member acted as, so that one busy player of an app does not silence the others */
  countKey(request: IncomingMessage, keyHash: string, subject: string): void {
    this.count(request, `key ${keyHash} ${subject}`);
  }

  countAdmin(request: IncomingMessage): void {
    this.count(request, 'admin');
  }

  countAddress(request: IncomingMessage): void {
    this.count(request, `address ${this.addressOf(request)}`);
  }

  private count(request: CountedRequest, sender: string): void {
    const limit = this.settings.rateLimit;
    if (limit === 0) return;
    const now = Date.now();
    let window = this.windows.get(sender);
    if (!window || window.endsAt <= now) {
      window = { count: 0, endsAt: now + MINUTE };
      this.windows.set(sender, window);
    }
    request[WINDOW] = window;
    if (++window.count <= limit) return;
    const seconds = Math.max(1, secondsLeft(window));
    throw tooMany(
      'rate-limited',
      `The limit is ${limit} requests a minute. Try again in ${seconds} s.`,
      seconds,
    );
  }
}
