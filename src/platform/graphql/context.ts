import type { AuthContext } from '../auth/auth.guard';
import type { PresentedCredentials } from '../auth/authenticator';
import type { Caller } from '../auth/caller';
import { Pacer } from '../fairness/pacer';
import { AnswerBudget } from './answer-budget';
import type { CommittedMutation } from './committed';

/** Runs a subscription's work in turn with its campaign's other streams, since it holds no place as a request does. */
export interface StreamLane {
  run<Result>(work: () => Result | Promise<Result>): Promise<Result>;
  /** Runs one query for all the streams that ask the same question at once. */
  share<Answer>(question: object, ask: () => Promise<Answer>): Promise<Answer>;
}

/** Holds what the resolvers of one GraphQL request share. */
export class GraphQLContext implements AuthContext {
  /** The guard sets the caller at each root field. Nested fields read it through `@Who()`. */
  caller?: Caller;
  budget = new AnswerBudget();
  readonly committed: CommittedMutation[] = [];
  /** Only a subscription has one. */
  lane?: StreamLane;
  private lastTurn?: Promise<unknown>;
  private pacer?: Pacer;
  private loaders?: Map<unknown, unknown>;

  constructor(
    readonly presented: PresentedCredentials,
    readonly requestId: string,
    /** Tells whether the caller has stopped waiting for the answer. */
    readonly isAbandoned: () => boolean,
  ) {}

  /** Runs the request's pieces of work one after another, so that a hundred aliases take no more room than one. */
  inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const pacer = (this.pacer ??= new Pacer());
    const turn = async (before?: Promise<unknown>): Promise<Result> => {
      if (before) await before.catch(() => undefined);
      if (pacer.isDue) await pacer.giveWay();
      if (this.budget.refusal) throw this.budget.refusal;
      return this.lane ? this.lane.run(work) : work();
    };
    const result = turn(this.lastTurn);
    this.lastTurn = result;
    return result;
  }

  /** Reads from the database in turn. The answer may be shared, so it must depend on nothing but the question. */
  read<Answer>(question: object, ask: () => Promise<Answer>): Promise<Answer> {
    return this.lane ? this.lane.share(question, ask) : this.inTurn(ask);
  }

  /** Drops what the loaders have read. A mutation outdates it, and so does a subscription's next entry. */
  forgetLoaded(): void {
    this.loaders = undefined;
    // A subscription has been waiting since its last result, and must not keep that or rest for it.
    if (this.lane) this.lastTurn = this.pacer = undefined;
  }

  /** Gives this request's DataLoader for `key`, and makes it on first use. */
  loader<Loader>(key: unknown, make: () => Loader): Loader {
    this.loaders ??= new Map();
    if (!this.loaders.has(key)) this.loaders.set(key, make());
    return this.loaders.get(key) as Loader;
  }
}
