import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { Json } from '../contract/requests';
import type { Api } from '../support/api';

const clients: Client[] = [];
afterAll(() => Promise.all(clients.map((client) => client.close())));

export type Assistant = Awaited<ReturnType<typeof connect>>;

/** Connects the protocol's own client with a sender's key. `auto` takes the newest revision, and `legacy` that of 2025. */
export async function connect({ url, key, headers }: Api, mode: 'auto' | 'legacy' = 'auto') {
  const client = new Client({ name: 'test', version: '1.0.0' }, { versionNegotiation: { mode } });
  clients.push(client);
  const requestInit = { headers: { ...headers, authorization: `Bearer ${key}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', url), { requestInit }));

  /** Every result so far, whole. */
  const results: Json[] = [];
  async function call(name: string, input: Record<string, unknown> = {}) {
    const result: Json = await client.callTool({ name, arguments: input });
    results.push(result);
    return { text: result.content[0].text as string, isError: result.isError === true };
  }
  const expecting = (isError: boolean) => async (name: string, input?: Record<string, unknown>) => {
    const result = await call(name, input);
    if (result.isError !== isError)
      throw new Error(`${name} ${isError ? 'succeeded' : 'failed'}: ${result.text}`);
    return result.text;
  };
  return { client, results, call, use: expecting(false), refused: expecting(true) };
}
