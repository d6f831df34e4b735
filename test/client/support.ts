import { type ClientOptions, WildDie } from '../../src/client';
import type { Api } from '../support/api';

type Handler = (request: Request, pass: (request?: Request) => Promise<Response>) => Promise<Response>;

export const clientOf = ({ url, key }: Api, options: Partial<ClientOptions> = {}) =>
  new WildDie({ url, key, retryDelayMs: 1, ...options });

/** A `fetch` that lets a test stand between the client and the service, for the requests that match. */
export function between(method: string, path: RegExp, handler: Handler) {
  return (request: Request) =>
    request.method === method && path.test(request.url)
      ? handler(request, (other = request) => fetch(other))
      : fetch(request);
}

export const changingRequest =
  (change: (body) => object): Handler =>
  async (request, pass) =>
    pass(new Request(request, { body: JSON.stringify(change(await request.json())) }));

export const changingAnswer =
  (change: (body) => object): Handler =>
  async (_, pass) => {
    const response = await pass();
    return Response.json(change(await response.json()), { status: response.status });
  };

export const thrown = (promise: Promise<unknown>) =>
  promise.then(
    () => Promise.reject(new Error('It did not throw.')),
    (error: unknown) => error as Error & Record<string, string>,
  );
