/* global document, location */
import { createGraphiQLFetcher } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import 'graphiql/graphiql.css';
import { createClient } from 'graphql-ws';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

const defaultQuery = `# For a campaign, put its key under Headers: {"Authorization": "Bearer <key>"}
mutation {
  roll(input: { dice: "4D+2" }) {
    text
    total
    dice { face role value }
  }
}
`;

// The address is relative to the page's, which may have a proxy's path prefix.
const url = new URL('graphql', location.href).href;

// A socket takes no headers, so what is typed under Headers goes into its connection parameters.
let headers = {};
const wsClient = createClient({
  url: url.replace(/^http/, 'ws'),
  connectionParams: () => headers,
});
const send = createGraphiQLFetcher({ url, wsClient, enableIncrementalDelivery: false });

function fetcher(request, options) {
  headers = options?.headers ?? {};
  return send(request, options);
}

createRoot(document.getElementById('graphiql')).render(
  createElement(GraphiQL, { fetcher, defaultQuery, shouldPersistHeaders: true }),
);
