/* global document, localStorage, location */
import { createGraphiQLFetcher } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import 'graphiql/graphiql.css';
import { createClient } from 'graphql-ws';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { TABS } from './tabs.mjs';

// The address is relative to the page's, which may have a proxy's path prefix.
const url = new URL('graphql', location.href).href;

// A socket takes no headers, so what is typed under Headers goes into its connection parameters.
let headers = {};
const wsClient = createClient({
  url: url.replace(/^http/, 'ws'),
  connectionParams: () => headers,
});
const send = createGraphiQLFetcher({ url, wsClient, enableIncrementalDelivery: false });

/** The key under Swagger UI's Authorize. It is read for each request, and never shown or stored here. */
function rememberedKey() {
  const key = JSON.parse(localStorage.getItem('authorized'))?.key?.value;
  return key ? { Authorization: `Bearer ${key}` } : {};
}

function fetcher(request, options) {
  const typed = options?.headers ?? {};
  const hasKey = Object.keys(typed).some((name) => name.toLowerCase() === 'authorization');
  // The schema needs no key, and must load even if the remembered one has been replaced.
  const needsNone = hasKey || request.operationName === 'IntrospectionQuery';
  headers = needsNone ? typed : { ...rememberedKey(), ...typed };
  return send(request, { ...options, headers });
}

createRoot(document.getElementById('graphiql')).render(
  createElement(GraphiQL, { fetcher, defaultTabs: TABS, shouldPersistHeaders: true }),
);
