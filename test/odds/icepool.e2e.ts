import { join } from 'node:path';
import { matchVectors } from './vectors';

// Computed with icepool 2.2.2, with explosions followed 30 to 40 deep.
describe('the odds agree with an independent library on', () => {
  matchVectors(join(__dirname, 'fixtures', 'odds.json'));
});
