import type { AuthContext } from '../auth/auth.guard';
import type { PresentedCredentials } from '../auth/authenticator';
import type { Caller } from '../auth/caller';
import { Pacer } from '../fairness/pacer';
import { AnswerBudget } from './answer-budget';

/** Holds what the resolvers of one GraphQL request share. */
export class GraphQLContext implements AuthContext {
  /** The guard sets the caller at each root field. Nested fields read it through `@Who()`. */
  caller?: Caller;
  budget = new AnswerBudget();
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
      return work();
    };
    const result = turn(this.lastTurn);
    this.lastTurn = result;
    return result;
  }

  /** Gives this request's DataLoader for `key`, and makes it on first use. */
  loader<Loader>(key: unknown, make: () => Loader): Loader {
    this.loaders ??= new Map();
    if (!this.loaders.has(key)) this.loaders.set(key, make());
    return this.loaders.get(key) as Loader;
  }
}
