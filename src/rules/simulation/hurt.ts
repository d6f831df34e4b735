import type { Ruleset } from '../rulesets/ruleset';
import { trackOf } from '../rulesets/wound-track';
import { maxHitPoints } from '../sheets/derived';
import { canAct, levelOf } from '../sheets/health';
import type { Sheet } from '../sheets/sheet';

/** How far someone is on the way out of a fight: 0 when unhurt, and 1 when unable to act. */
export function hurtOf(ruleset: Ruleset, sheet: Sheet): number {
  if (!canAct(ruleset, sheet)) return 1;
  const most = maxHitPoints(ruleset, sheet);
  if (most !== null) return Math.min(1, sheet.health.hitPointsLost / Math.max(1, most));
  const able = trackOf(ruleset, sheet).levels.filter(({ state }) => state === 'able').length;
  return levelOf(ruleset, sheet).rank / Math.min(able, (sheet.woundLevels ?? able) + 1);
}

export const BADLY_HURT = 0.5;

export const isBadlyHurt = (ruleset: Ruleset, sheet: Sheet): boolean => hurtOf(ruleset, sheet) > BADLY_HURT;
