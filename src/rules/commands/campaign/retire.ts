import type { Rule } from '../rule';

export interface RetireCommand {
  /** The code failed after drawing from the seed, an operator retired it, or a game master downloaded it. */
  readonly reason: 'failure' | 'operator' | 'backup';
}

const WHY: Record<RetireCommand['reason'], string> = {
  failure: ', because the service failed after drawing from it',
  operator: ' by the operator',
  backup: ', because the game master downloaded a backup',
};

/** Uses up the sender's waiting seed without rolling. */
export const RETIRE: Rule<RetireCommand, null> = {
  kind: 'retire',
  automatic: true,
  needs: () => [],
  check: () => null,
  play: () => [],
  tell: ({ command }) => `A seed was retired unused${WHY[command.reason]}.`,
};
