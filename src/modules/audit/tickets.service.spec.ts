import { ANONYMOUS } from '../../rules/kernel/campaign';
import { TicketsService } from './tickets.service';

const actor = { id: '3a7b2a1f-81da-4f9e-9abc-1a0ee30e5f13', name: 'Ash', role: 'player' } as const;
const credentials = { keyHash: 'ab'.repeat(32), actAs: undefined };
const member = { campaignId: 'cb827c0d-72bc-42d2-a680-846f9c1e8a1e', actor, credentials };
const browser = { campaignId: 'the public log', actor: ANONYMOUS };

afterEach(() => jest.useRealTimers());

it('lets a ticket stand for its member for five minutes', async () => {
  jest.useFakeTimers();
  const service = new TicketsService(
    { head: () => Promise.resolve({ size: 4 }) } as never,
    { lookUp: () => Promise.resolve({ actor }) } as never,
    { secretFor: () => Buffer.from('a secret') } as never,
  );
  const { ticket } = await service.issue(member, '');

  jest.advanceTimersByTime(5 * 60_000);
  expect(await service.redeem(browser, ticket)).toEqual(member);
  jest.advanceTimersByTime(1);
  await expect(service.redeem(browser, ticket)).rejects.toMatchObject({
    status: 401,
    code: 'ticket-expired',
  });
});
