// A Discord bot that plays in any number of channels, with buttons and completions, and stores nothing.
// Whoever may manage a channel joins its campaign as a game master. After `npm run build`, start it with:
//
//   WILD_DIE_KEY=$APP_KEY DISCORD_PUBLIC_KEY=$PUBLIC_KEY node dist/examples/chat-bot/server.js
//
// It listens on port 8787 of loopback. Put a proxy with TLS in front, and give Discord that address as the application's
// interactions endpoint. Register one slash command for servers, with one text option that has autocomplete.
import { ed25519 } from '@noble/curves/ed25519.js';
import Fastify from 'fastify';
import { answer } from './bot';
import { type Interaction, isPing, PONG } from './discord';

const {
  WILD_DIE_URL: url = 'http://127.0.0.1:3000',
  WILD_DIE_KEY: key,
  DISCORD_PUBLIC_KEY: publicKey,
  DISCORD_API: discord = 'https://discord.com/api/v10',
  PORT: port = '8787',
} = process.env;
if (!key || !publicKey) {
  console.error('Set WILD_DIE_KEY to an app’s key, and DISCORD_PUBLIC_KEY to the Discord application’s.');
  process.exit(1);
}

const isSigned = (text: string, signature: string): boolean =>
  /^[0-9a-f]{128}$/i.test(signature) &&
  ed25519.verify(Buffer.from(signature, 'hex'), Buffer.from(text), Buffer.from(publicKey, 'hex'));

const server = Fastify();
// The signature is of the body as it was sent.
server.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, text, done) =>
  done(null, text),
);

server.post<{ Body: string }>('/', async ({ body, headers }, reply) => {
  const { 'x-signature-timestamp': time, 'x-signature-ed25519': signature } = headers;
  if (!isSigned(String(time) + body, String(signature))) return reply.status(401).send();

  const interaction = JSON.parse(body) as Interaction;
  const { response, followUp } = isPing(interaction) ? PONG : await answer(url, key, interaction);
  await reply.send(response);
  if (followUp)
    await fetch(`${discord}/webhooks/${interaction.application_id}/${interaction.token}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(followUp),
    }).catch(console.error);
  return reply;
});

void server
  .listen({ host: '127.0.0.1', port: Number(port) })
  .then((address) => console.log(`Listening on ${address}`));
