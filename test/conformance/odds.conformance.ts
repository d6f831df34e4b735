import { join } from 'node:path';
import { matchVectors } from '../odds/vectors';

describe('the odds agree with the reference figures on', () => {
  matchVectors(join(process.env.CONFORMANCE_DIR ?? '', 'vectors', 'odds.json'));
});
