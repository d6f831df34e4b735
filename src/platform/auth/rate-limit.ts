import type { IncomingMessage } from 'node:http';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Settings } from '../config/settings';
import { clientAddressFinder } from '../http/client-address';
import { tooMany } from '../problems/problem';

const MINUTE = 60_000;

/** Counts requests by key or address, a minute at a time, on this instance. */
@Injectable()
export class RateLimit {
  private readonly windows = new LRUCache<string, { count: number; readonly endsAt: number }>({
    max: 20_000,
  });
  private readonly addressOf: (request: IncomingMessage) => string;

  constructor(private readonly settings: Settings) {
    this.addressOf = clientAddressFinder(settings.trustProxy);
  }

  countKey(keyHash: string): void {
    this.count(`key ${keyHash}`);
  }

  countAdmin(): void {
    this.count('admin');
  }

  countAddress(request: IncomingMessage): void {
    this.count(`address ${this.addressOf(request)}`);
  }

  private count(sender: string): void {
    const limit = this.settings.rateLimit;
    if (limit === 0) return;
    const now = Date.now();
    let window = this.windows.get(sender);
    if (!window || window.endsAt <= now) {
      window = { count: 0, endsAt: now + MINUTE };
      this.windows.set(sender, window);
    }
    if (++window.count <= limit) return;
    const seconds = Math.ceil((window.endsAt - now) / 1000);
    throw tooMany(
      'rate-limited',
      `The limit is ${limit} requests a minute. Try again in ${seconds} s.`,
      seconds,
    );
  }
}
