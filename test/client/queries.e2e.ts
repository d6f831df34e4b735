import { Api } from '../support/api';
import { clientOf } from './support';

it('sends the objects and lists of a query as the service reads them', async () => {
  const client = clientOf(new Api());
  const modifiers = [{ value: '+1D' }, { value: '+2' }];

  const modified = await client.get('/v1/odds', {
    params: { query: { dice: '3D', modifiers, difficulty: 15 } },
  });
  const plain = await client.get('/v1/odds', { params: { query: { dice: '4D+2', difficulty: 15 } } });
  expect(modified.mean).toBeCloseTo(plain.mean, 9);

  const query = { first: '3D', firstOptions: { modifiers }, second: '4D+2' };
  const { first, meanMargin } = await client.get('/v1/odds/contest', { params: { query } });
  expect(first.code).toBe('4D+2');
  expect(meanMargin).toBeCloseTo(0, 9);
});
