import type { Api } from '../support/api';

/** Follows a member's event stream, and collects the log indexes that arrive. */
export async function follow({ url, key }: Api, after?: number) {
  const leaving = new AbortController();
  const response = await fetch(`${url}/v1/events${after === undefined ? '' : `?after=${after}`}`, {
    headers: { authorization: `Bearer ${key}` },
    signal: leaving.signal,
  });
  const stream = {
    ended: false,
    text: '',
    leave: () => leaving.abort(),
    indexes: () => [...stream.text.matchAll(/^id: ?(\d+)$/gm)].map(([, id]) => Number(id)),
  };
  const read = async () => {
    for await (const piece of response.body!.pipeThrough(new TextDecoderStream())) stream.text += piece;
  };
  void read()
    .catch(() => undefined)
    .finally(() => (stream.ended = true));
  return stream;
}
