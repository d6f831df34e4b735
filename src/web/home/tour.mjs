/* global document, window, requestAnimationFrame, location */

// A page may call only its own origin, so "Try it out" does so even where that is not the document's server.
window.addEventListener('load', () => {
  const root = location.origin + location.pathname.replace(/\/docs\/?$/, '');
  const configs = window.ui.getConfigs();
  const server = new URL(configs.spec.servers[0].url, location.href).href.replace(/\/$/, '');
  configs.requestInterceptor = (request) =>
    Object.assign(request, { url: request.url.replace(server, root) }, mendedImport(request));
});

// A stat block that is pasted between the example's quotes has line breaks and quotes of its own, which JSON forbids.
function mendedImport({ url, body }) {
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

// Swagger UI opens every link of its description in a new tab. The tour's links open their operation in place.
document.addEventListener('click', (event) => {
  const link = event.target.closest('.information-container a[href^="#/"]');
  if (!link) return;
  event.preventDefault();
  const [, section, id] = link.getAttribute('href').split('/');
  window.ui.layoutActions.updateFilter('');
  // Of a list of 150 rows or more, Swagger UI draws only what is in view. Closing the other sections shortens it.
  for (const tag of window.ui.specSelectors.taggedOperations().keys())
    window.ui.layoutActions.show(['operations-tag', tag], tag === section);
  window.ui.layoutActions.show(['operations', section, id], true);
  requestAnimationFrame(() => document.getElementById(`operations-${section}-${id}`)?.scrollIntoView());
});

const back = Object.assign(document.createElement('button'), {
  className: 'back-to-tour',
  textContent: '↑ Tour',
});
back.addEventListener('click', () => window.scrollTo(0, 0));
document.body.append(back);
