/* global location */

const ROOT = location.origin + location.pathname.replace(/\/docs\/?$/, '');

/** A page may call only its own origin, so "Try it out" does so even where that is not the document's server. */
export function atOwnOrigin({ url }, { getConfigs }) {
  const server = new URL(getConfigs().spec.servers[0].url, location.href).href.replace(/\/$/, '');
  return { url: url.replace(server, ROOT) };
}

/** A stat block that is pasted between the example's quotes has line breaks and quotes of its own, which JSON forbids. */
export function withMendedImport({ url, body }) {
  if (!/\/characters\/import(?:\?|$)/.test(url) || typeof body !== 'string') return {};
  try {
    JSON.parse(body);
    return {};
  } catch {
    const [, text, options] =
      /^\s*\{\s*"text":\s*"(.*?)"((?:,\s*"\w+":\s*(?:\w+|"[^"]*"))*\s*\}\s*)$/s.exec(body) ?? [];
    return text === undefined ? {} : { body: `{"text": ${JSON.stringify(text)}${options}` };
  }
}

/** Reads the campaign that these headers open. Gives undefined if they open none, or if the service is away. */
export async function campaignOf(headers) {
  try {
    const answer = await fetch(`${ROOT}/v1/campaign`, {
      headers: { ...headers, accept: 'application/json' },
    });
    return answer.ok ? await answer.json() : undefined;
  } catch {
    return undefined;
  }
}
