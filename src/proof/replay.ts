import { isBookkeeping } from '../rules/combat/state/events';
import { UPGRADE_ENGINE } from '../rules/commands/campaign/upgrade';
import { revealedBy } from '../rules/commands/events';
import { execute, type Execution } from '../rules/commands/execute';
import { RULEBOOK } from '../rules/commands/rulebook';
import { upcastEvents } from '../rules/commands/upcast';
import type { Draw } from '../rules/dice/pool';
import { isRefusal } from '../rules/kernel/refusal';
import { ENGINE, isKnownRevision } from '../rules/kernel/revisions';
import type { Crypto } from './crypto';
import { diceStream } from './dice-stream';
import { firstDifference } from './difference';
import type { EntryBody } from './entry';
import { Flaw, quoted } from './flaw';
import { ReplayState, RuleViolation, type Shelf } from './replay-state';
import type { CheckedEntry, ReplayOutcome } from './report';
import type { Replayer } from './verify-json';

export type { Shelf };

const MAX_LISTED = 100;
/** How many more dice than were logged a command may throw before it is taken to be endless. */
const SPARE_DICE = 10_000;

/** Runs every command of an export through the rules again, and compares what comes out with what was logged. */
export class Replay implements Replayer {
  readonly outcome: ReplayOutcome = {
    replayed: 0,
    notReplayed: 0,
    skipped: [],
    differing: 0,
    differences: [],
  };
  private state: ReplayState | undefined;
  /** The highest revision that an entry has named so far. */
  private revision: number | undefined;
  /** Marks the first withheld entry, after which the state of the campaign is not known. */
  private lost: Flaw | undefined;
  /** Marks the first entry whose revision of the rules is not known. */
  private unknown: Flaw | undefined;

  constructor(
    private readonly crypto: Crypto,
    private readonly shelf: Shelf = [],
  ) {}

  add({ leaf: { index, log }, body: logged }: CheckedEntry): void {
    if (!logged) {
      this.lost ??= undecided(index, WITHHELD);
      this.skip(index);
      return;
    }
    const body = logged as unknown as EntryBody;
    const misstep = this.followRevision(body);
    if (!isKnownRevision(body.engine)) this.unknown ??= undecided(index, whyUnknown(body.engine));
    const runs = !this.lost && isKnownRevision(body.engine);
    if (runs) this.outcome.replayed++;
    else this.skip(index);

    const departure = this.lost ? undefined : this.follow(log, body, index, runs);
    const reason = misstep ?? (runs ? departure : undefined);
    if (reason && this.outcome.differing++ < MAX_LISTED) this.outcome.differences.push({ index, reason });
  }

  finish(): Flaw | undefined {
    const [first] = this.outcome.differences;
    return first ? new Flaw('replay', first.index, first.reason) : (this.lost ?? this.unknown);
  }

  private skip(index: number): void {
    if (this.outcome.notReplayed++ < MAX_LISTED) this.outcome.skipped.push(index);
  }

  /** A revision never goes down, and goes up only in an entry that says so to every member. */
  private followRevision({ engine, kind, visibility, command }: EntryBody): string | undefined {
    if (!Number.isInteger(engine)) return undefined;
    const from = this.revision ?? engine;
    this.revision = Math.max(from, engine);
    if (engine < from) return `It goes back to revision ${engine} of the rules, after revision ${from}.`;
    // How a later release raises the revision is for a later verifier to judge.
    if (!isKnownRevision(engine) || !isKnownRevision(from)) return undefined;
    if (kind !== UPGRADE_ENGINE.kind)
      return engine > from
        ? `It moves to revision ${engine} of the rules without an entry that says so.`
        : undefined;
    if (engine === from || visibility !== 'public')
      return 'It is not a public move to a later revision of the rules.';
    return firstDifference(command, { from, to: engine }, 'command');
  }

  /** Applies an entry to the campaign. Returns how the entry departs from the rules, if it does. */
  private follow(log: string, body: EntryBody, index: number, runs: boolean): string | undefined {
    const state = (this.state ??= new ReplayState(this.crypto, this.shelf, log.replace('wild-die/', '')));
    let played: Execution | undefined;
    const reasons = [
      failureOf(() => state.prepareFor(body)),
      runs ? failureOf(() => (played = this.playAgain(state, body, index))) : undefined,
      // Where the log differs it is believed, so that one false entry does not make every later one differ too.
      failureOf(() => state.fold(body, played?.events, index)),
    ];
    return reasons.find(Boolean);
  }

  private playAgain(state: ReplayState, body: EntryBody, index: number): Execution {
    const rule = RULEBOOK.get(body.kind);
    if (!rule) throw new RuleViolation(`The rules have no command ${quoted(body.kind)}.`);
    const { command, seed, entered, label } = body;
    const played = execute(rule, state.sceneFor(rule, body, index), command, {
      draw: this.diceOf(body),
      source: seed === null ? 'committed' : 'seed',
      entered,
      label,
    });
    if (isRefusal(played))
      throw new RuleViolation(`The rules refuse its command: ${quoted(played.detail, 300)}`);

    const logged = { ...body, events: upcastEvents(body.events, body.engine) };
    const given = { ...played, reveals: revealedBy(played.events) };
    const expected = whatHappened(state, given, index);
    const claimed = whatHappened(state, logged, index);
    for (const part of Object.keys(expected) as (keyof typeof expected)[]) {
      const difference = firstDifference(claimed[part], expected[part], part);
      if (difference) throw new RuleViolation(difference);
    }
    return played;
  }

  /** The seeds give the logged dice for as long as the rules ask for the logged pools. */
  private diceOf({ serverSeed, seed, clientSeed, rolls }: EntryBody): Draw {
    const draw = diceStream(this.crypto, seed ?? serverSeed ?? '', clientSeed);
    let left = rolls.reduce((count, { dice }) => count + dice.length, SPARE_DICE);
    return (sides, role) => {
      if (left-- === 0 || !(sides >= 2 && sides <= 256))
        throw new RuleViolation('The rules call for dice that cannot be thrown.');
      return draw(sides, role);
    };
  }
}

/**
 * Picks what a replay compares, in the order that gives the clearest reason. Every change to a sheet is among the events.
 * Bookkeeping counts only through the turn state that it folds to.
 */
function whatHappened(
  state: ReplayState,
  { rolls, events, visibility, reveals }: Pick<EntryBody, 'rolls' | 'events' | 'visibility' | 'reveals'>,
  index: number,
) {
  return {
    pools: rolls.map(({ pool, bonus }) => ({ ...pool, bonus })),
    rolls,
    events: events.filter((event) => !isBookkeeping(event)),
    encounters: state.turnStatesAfter(events, index),
    visibility,
    reveals,
  };
}

const undecided = (index: number, why: string): Flaw =>
  new Flaw('replay', index, `Entry ${index} ${why}.`, 'undecided');

const WITHHELD =
  "is withheld, so the rules cannot be followed past it. Replay the game master's export, or ask them to open the hidden entries with POST /v1/log/reveal";

function whyUnknown(engine: unknown): string {
  if (!Number.isInteger(engine))
    return 'does not say which revision of the rules it follows, so it was not replayed';
  return `follows revision ${String(engine)} of the rules, and this verifier knows 1 to ${ENGINE}, so it was not replayed. A newer verifier may know it`;
}

/**
 * Runs a step and returns why it failed, if it did. A body is checked only for the fields that the format fixes, so
 * the rules may fail on the rest in any way.
 */
function failureOf(step: () => unknown): string | undefined {
  try {
    step();
    return undefined;
  } catch (error) {
    return error instanceof RuleViolation
      ? error.message
      : `The rules cannot make sense of it: ${quoted(String(error))}`;
  }
}
