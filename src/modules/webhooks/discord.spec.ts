import fc from 'fast-check';
import { discordBody } from './discord';

const contentOf = (line: string) => (discordBody(line) as { content: string }).content;

it('leaves a line of 2,000 characters whole', () => {
  expect(contentOf('x'.repeat(2000))).toBe('x'.repeat(2000));
});

it('keeps the start and the end of a longer line', () => {
  expect(contentOf(`The fight begins. ${'Bandit rolls. '.repeat(200)}It is Kestrel's turn.`)).toMatch(
    /^The fight begins\. .* … .*It is Kestrel's turn\.$/,
  );
});

it('stays within the limit, and cuts no emoji or escape in two', () => {
  const pieces = fc.subarray(['\\*', '🎲', ' ', 'word'], { minLength: 1 });
  const lines = pieces.chain((some) =>
    fc.array(fc.constantFrom(...some), { minLength: 2001, maxLength: 2100 }),
  );
  fc.assert(
    fc.property(lines, (line) => {
      const content = contentOf(line.join(''));
      expect(content.length).toBeLessThanOrEqual(2000);
      expect(content.isWellFormed()).toBe(true);
      expect(content).not.toMatch(/(?<!\\)\*/);
    }),
    { seed: 1, numRuns: 40 },
  );
});
