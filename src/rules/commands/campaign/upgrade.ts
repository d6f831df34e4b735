import type { Rule } from '../rule';

export interface UpgradeCommand {
  readonly from: number;
  readonly to: number;
}

/** Tells every member that the log has moved to a later revision of the rules. No other entry may raise it. */
export const UPGRADE_ENGINE: Rule<UpgradeCommand, null> = {
  kind: 'engine-upgrade',
  automatic: true,
  needs: () => [],
  check: () => null,
  play: () => [],
  tell: ({ command: { from, to } }) =>
    `The service has been updated, and the rules move from revision ${from} to ${to}.`,
};
