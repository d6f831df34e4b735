import { inTurn, MAX_WAITING } from './take-turns';

it('refuses work while too much is waiting, and takes it again afterwards', async () => {
  const waiting = Array.from({ length: MAX_WAITING }, (_, at) => inTurn(() => at));

  await expect(inTurn(() => 'one more')).rejects.toMatchObject({ status: 503, code: 'overloaded' });
  await Promise.all(waiting);
  await expect(inTurn(() => 'one more')).resolves.toBe('one more');
});
