import fc from 'fast-check';
import { CHAT_VERBS } from '../../src/modules/chat/verbs';
import { verifiedLog } from '../support/log';
import { newBrawl } from './support';

const WORDS = [
  ...[
    'Kestrel',
    'wren',
    'bandit',
    'Ogre 1',
    'goblins',
    'party',
    'me',
    'dagger',
    'dodge',
    'mystic bolt',
    'fall',
    'knight',
  ],
  ...[
    'vs',
    'with',
    'at',
    'on',
    'to',
    'as',
    'for',
    'and',
    'using',
    'fully',
    'secret',
    'no',
    'cp',
    'fp',
    'cash',
    'days',
  ],
  ...[
    '0',
    '2',
    '4D',
    '+1D',
    '-99999999999999999999',
    '9'.repeat(30),
    ',',
    ':',
    '=',
    '"',
    '#',
    '🎲',
    'constructor',
    '__proto__',
  ],
];

it('answers or refuses any jumble of words after any command, and leaves a log that replays', async () => {
  const { gm, player } = await newBrawl();
  // The commands that would end the fight come last, so that the others meet one.
  const names = CHAT_VERBS.map((verb) => verb.names[0]).sort(
    (a, b) => Number(/^(end|remove)/.test(a)) - Number(/^(end|remove)/.test(b)),
  );
  const tails = fc.sample(fc.array(fc.constantFrom(...WORDS), { maxLength: 4 }), {
    seed: 21,
    numRuns: 4 * (names.length + 5),
  });
  const lines = ['', '4D', 'dodge', 'Wren:', 'as', ...names].flatMap((name) =>
    tails.splice(0, 4).map((tail) => [name, ...tail].join(' ')),
  );

  const failed: string[] = [];
  for (const [at, line] of lines.entries()) {
    const { status, body } = await (at % 2 ? gm : player).send('post', '/v1/chat', { line });
    if (status >= 500 || /undefined|\[object|NaN/.test(body.detail ?? body.text)) failed.push(line);
  }
  expect(failed).toEqual([]);
  await verifiedLog(gm, { replay: true });
});
