import type { Changes } from '../../rules/commands/evolve';
import type { Rule } from '../../rules/commands/rule';
import type { Scene } from '../../rules/commands/scene';
import type { Entered } from '../../rules/dice/dice-roller';
import type { Actor } from '../../rules/kernel/campaign';
import type { Sheet } from '../../rules/sheets/sheet';
import type { Caller } from '../auth/caller';
import type { StoredEntry } from './log-entry';
import type { HashedRuleset } from './rulesets';
import type { Unlogged } from './unlogged';

/** The options of any request that rolls. They apply to all of its rolls. */
export interface RollingOptions {
  readonly clientSeed?: string;
  readonly commitment?: string;
  readonly seed?: string;
  readonly label?: string;
  readonly entered?: readonly Entered[];
}

export interface WriteOutcome {
  /** The sender, in the role that the command was decided with. The `Caller` of a write may be out of date. */
  readonly viewer: Actor;
  readonly entry: StoredEntry;
  /** The scene after the command. The next command changes it, so nothing may keep it. */
  readonly scene: Scene;
  readonly changes: Changes;
  /** The sheets that it changed, as they were before. */
  readonly replaced: readonly Sheet[];
}

export interface RetellingCaller extends Caller {
  /** Puts another answer in the place of the command's own. It is the one that is kept for a repeat. */
  readonly retell?: (answer: unknown, outcome: WriteOutcome) => unknown;
}

/** A command for the ledger, and how to answer it. */
export interface WriteRequest<Command = unknown, Answer = unknown> {
  readonly rule: Rule<Command>;
  readonly command: Command;
  readonly rolling?: RollingOptions;
  /** Makes the view, as plain JSON. It is held back until the commit, and kept for a repeat of an idempotent request. */
  readonly present: (outcome: WriteOutcome) => Answer;
  readonly unlogged?: Unlogged;
  /** The ruleset that the command gives the campaign. The rule finds it in `scene.rulesets` by its hash. */
  readonly adopts?: HashedRuleset;
  /** Whether the command is the first of a new log. */
  readonly founds?: boolean;
}
