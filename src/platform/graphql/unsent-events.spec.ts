import { UNSENT_BYTES_PER_CAMPAIGN, UnsentEvents } from './unsent-events';

it('drops the sockets that fell behind first, once their campaign has too much waiting', () => {
  const unsent = new UnsentEvents();
  const fallBehind = (campaignId: string) => {
    const socket = {
      OPEN: 1,
      readyState: 1,
      bufferedAmount: UNSENT_BYTES_PER_CAMPAIGN / 2,
      terminate: () => (socket.readyState = 2),
    };
    unsent.note(campaignId, socket as never);
    return socket;
  };
  const caughtUp = Object.assign(fallBehind('north'), { bufferedAmount: 0 });

  const sockets = [caughtUp, ...['south', 'north', 'north', 'north'].map(fallBehind)];

  expect(sockets.map(({ readyState }) => readyState === 1)).toEqual([true, true, false, true, true]);
});
