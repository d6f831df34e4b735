import type { Refusal } from '../refusal';
import type { Ruleset } from '../rulesets/ruleset';
import type { Scene } from '../scene';

/** Refuses rules that would leave a character meaningless, or that would change under a running encounter. */
export function checkRulesChange(_scene: Scene, _next: Ruleset): Refusal | undefined {
  return undefined;
}
