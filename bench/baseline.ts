// What someone would write instead of Wild Die: it rolls, answers, and stores nothing.
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import Fastify from 'fastify';

const server = Fastify();
server.get('/health/ready', () => ({}));
server.post<{ Body: { dice: string } }>('/roll', ({ body }) => {
  const { total, output } = new DiceRoll(body.dice);
  return { total, output };
});
void server.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
