import { asciiJson } from '../../proof/ascii-json';
import { SERVICE_LIMITS } from './limits';

/** Players keep their verifiers, and that of 1.0.0 calls a log with a longer line invalid. */
const LONGEST_LINE_OF_FIRST_RELEASE = 32 * 1024 * 1024;

it('keeps the export of the largest entry within what every released verifier reads', () => {
  // No other byte takes more room once it is escaped.
  const escaped = asciiJson(['\x7f']).length - '[""]'.length;
  expect(escaped * SERVICE_LIMITS.entryBytes).toBeLessThan(LONGEST_LINE_OF_FIRST_RELEASE);
});
