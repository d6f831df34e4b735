import { contract } from '../support/contract';
import { urlOf } from './requests';
import { examplesOf, filledIn, follow, gameOf, isOffTour } from './tour';

// Swagger UI's examples are sent as a game master would: unedited, in a campaign that has followed the tour.

it('has examples that work unedited', async () => {
  const failures = [];
  for (const operation of (await contract()).operations) {
    if (isOffTour(operation)) continue;
    const examples = examplesOf(operation);
    for (const { title, value } of examples.length > 0
      ? examples
      : [{ title: 'its parameters', value: undefined }]) {
      const game = gameOf(title);
      const answer = await follow(operation, game)
        .then(async (gm) => {
          if (title.endsWith('on its turn')) await gm.post('/v1/encounters/current/end-turn');
          return gm.send(operation.method, urlOf(operation, await filledIn(operation, gm, game)), value);
        })
        .catch((error: unknown) => ({ ok: false, text: String(error) }));
      if (!answer.ok) failures.push(`${operation.operationId}, ${title}: ${answer.text}`);
    }
  }
  expect(failures).toEqual([]);
}, 600_000);
