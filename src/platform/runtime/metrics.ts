import { Counter, Gauge, Histogram, Registry } from 'prom-client';

export const registry = new Registry();

const named = (name: string, help: string) => ({ name: `wild_die_${name}`, help, registers: [registry] });
const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

export const metrics = {
  requests: new Histogram({
    ...named('request_seconds', 'Time to answer an HTTP request.'),
    labelNames: ['route', 'status'],
    buckets: SECONDS,
  }),
  commits: new Histogram({ ...named('commit_seconds', 'Time of one group commit.'), buckets: SECONDS }),
  entries: new Counter(named('entries_total', 'Log entries committed.')),
  lostSwaps: new Counter(
    named('lost_swaps_total', 'Batches decided again because another instance wrote first.'),
  ),
  waiting: new Gauge(named('commands_waiting', 'Commands accepted and not yet answered.')),
  cacheBytes: new Gauge(named('cache_bytes', 'Estimated size of the campaign cache.')),
  watchers: new Gauge(named('event_streams', 'Open event streams and subscriptions.')),
  webhookAttempts: new Counter({
    ...named('webhook_attempts_total', 'Attempts to deliver a webhook’s message.'),
    labelNames: ['result'],
  }),
  statements: new Counter(named('sql_statements_total', 'SQL statements sent for requests.')),
};
