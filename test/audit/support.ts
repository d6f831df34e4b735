import { createParser } from 'eventsource-parser';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { nodeCrypto } from '../../src/platform/runtime/node-crypto';
import { verify, type VerifyOptions } from '../../src/proof';
import type { Api } from '../support/api';

export const check = (file: Parameters<typeof verify>[0], options: VerifyOptions = {}) =>
  verify(file, { crypto: nodeCrypto, ...options });

const headersOf = ({ key, headers }: Api) => ({ ...headers, ...(key && { authorization: `Bearer ${key}` }) });

export const fetchAs = (api: Api, path: string) => fetch(api.url + path, { headers: headersOf(api) });

export const exportOf = async (api: Api) => (await fetchAs(api, '/v1/log/export')).text();

export const bodiesOf = (file: string) =>
  file
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(JSON.parse(line).body));

/** Opens a stream of server-sent events. Once this resolves, nothing committed later can be missed. */
export async function listen(api: Api, path = '/v1/events') {
  const response = await fetchAs(api, path);
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  const events: { id?: string; data: string }[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  let text = '';
  const readMore = async () => {
    const { done, value = '' } = await reader.read();
    text += value;
    parser.feed(value);
    return !done;
  };
  const taken = (count: number) =>
    events.splice(0, count).map(({ id, data }) => ({ id, ...JSON.parse(data) }));
  return {
    response,
    text: () => text,
    async take(count: number) {
      while (events.length < count && (await readMore()));
      return taken(count);
    },
    /** What else comes before the service ends the stream. */
    async rest() {
      while (await readMore());
      return taken(events.length);
    },
    close: () => reader.cancel(),
  };
}

export function socketOf(api: Api) {
  const url = `${api.url.replace('http', 'ws')}/graphql`;
  return createClient({
    url,
    webSocketImpl: WebSocket,
    connectionParams: headersOf(api),
    lazy: false,
    retryAttempts: 0,
  });
}
