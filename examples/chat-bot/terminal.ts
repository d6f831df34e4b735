// The bot with a terminal for a chat system. Each line is a message: "ash: /roll 4D+2", or just "/roll 4D+2".
import { createInterface } from 'node:readline';
import { WildDie } from '../../src/client';
import { Bot } from './bot';

async function main({ WILD_DIE_URL: url = 'http://127.0.0.1:3000', WILD_DIE_KEY: key }: NodeJS.ProcessEnv) {
  if (!key) throw new Error('Set WILD_DIE_KEY to a game master’s key.');
  const table = new WildDie({
    url,
    key,
    onCommitmentChange: ({ index }) => console.error(`A player rolled elsewhere, in entry ${index}.`),
  });
  await table.get('/v1/me');
  const bot = new Bot(table);

  for await (const line of createInterface(process.stdin)) {
    const [, userName = 'Guest', text = ''] = /^(?:([^/:]+):)?(.*)$/s.exec(line) ?? [];
    const reply = await bot.answer({ userId: `terminal:${userName.trim().toLowerCase()}`, userName, text });
    if (reply) console.log(reply.private ? `(only to ${userName}) ${reply.text}` : reply.text);
  }
}

main(process.env).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
