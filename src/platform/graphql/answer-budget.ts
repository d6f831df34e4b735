import { GraphQLError } from 'graphql';
import { Problem } from '../problems/problem';
import { SERVICE_LIMITS } from '../runtime/limits';

/** What a value adds to an answer besides its name and its text: quotes, a colon, a comma, or a number's digits. */
const BYTES_PER_VALUE = 8;
/** A field that waits for its value, as a link does, takes about as long as ten that do not. */
const MAX_WAITS = SERVICE_LIMITS.graphqlValues / 10;

/** Counts an answer while it is made, since the size of its lists and texts is not known before. */
export class AnswerBudget {
  private values = 0;
  private bytes = 0;
  private waits = 0;
  private bytesRead = 0;
  /** The one error that replaces an answer which grew too large. */
  refusal?: GraphQLError;
  /** One failed batch fails every link that waited for it, and is reported only at the first. */
  readonly reported = new Set<unknown>();

  spend(values: number, bytes: number): void {
    this.values += values;
    this.bytes += bytes + values * BYTES_PER_VALUE;
    const { graphqlValues, graphqlBytes } = SERVICE_LIMITS;
    if (this.waits > MAX_WAITS) this.refuse(`An answer may follow ${MAX_WAITS} links.`);
    if (this.values <= graphqlValues && this.bytes <= graphqlBytes) return;
    this.refuse(`An answer may hold ${graphqlValues} values and ${graphqlBytes} bytes.`);
  }

  /** Counts a field that waits for its value. The next `spend` judges it, since a refusal now would leave its promise behind. */
  noteWait(): void {
    this.waits++;
  }

  /** Counts the stored entries and encounters that links are about to read, since a few ids may stand for very many bytes. */
  spendOnLinks(bytes: number): void {
    this.bytesRead += bytes;
    const { graphqlBytes } = SERVICE_LIMITS;
    if (this.bytesRead > graphqlBytes)
      this.refuse(`The links of an answer may read ${graphqlBytes} bytes of entries and encounters.`);
  }

  private refuse(limit: string): never {
    if (this.refusal) throw this.refusal;
    const problem = new Problem(
      400,
      'answer-too-large',
      `${limit} Ask for fewer, or give each list a smaller "first". Mutations that came before the limit have been carried out.`,
    );
    // With a path, the error is passed on as it is, and not copied for each field.
    throw (this.refusal = new GraphQLError(problem.message, { originalError: problem, path: [] }));
  }
}
