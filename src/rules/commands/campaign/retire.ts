import type { Rule } from '../rule';

export interface RetireCommand {
  /** The code failed after drawing from the seed, or an operator retired every seed, as after a restore. */
  readonly reason: 'failure' | 'operator';
}

/** Uses up the sender's waiting seed without rolling. */
export const RETIRE: Rule<RetireCommand, null> = {
  kind: 'retire',
  automatic: true,
  needs: () => [],
  check: () => null,
  play: () => [],
  tell: ({ command }) =>
    command.reason === 'failure'
      ? 'A seed was retired unused, because the service failed after drawing from it.'
      : 'A seed was retired unused by the operator.',
};
