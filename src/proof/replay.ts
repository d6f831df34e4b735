import { checkRealDice, checkSeed } from '../rules/campaigns/permission';
import { Cup } from '../rules/dice/cup';
import type { Draw } from '../rules/dice/pool';
import { isRefusal } from '../rules/refusal';
import { ENGINE } from '../rules/rule';
import { RULEBOOK } from '../rules/rulebook';
import type { Crypto } from './crypto';
import { diceStream } from './dice-stream';
import { firstDifference } from './difference';
import type { Body } from './entry';
import { Flaw, quoted } from './flaw';
import { Departure, type Shelf, World } from './replay-world';
import type { CheckedEntry, ReplayOutcome } from './report';
import type { Replayer } from './verify-file';

export type { Shelf };

const MAX_DIFFERENCES = 100;
/** How many more dice than were logged a command may throw before it is taken to be endless. */
const SPARE_DICE = 10_000;

/** Runs every command of an export through the rules again, and compares what comes out with what was logged. */
export class Replay implements Replayer {
  readonly outcome: ReplayOutcome = { replayed: 0, notReplayed: 0, differing: 0, differences: [] };
  private world: World | undefined;
  /** Set at the first entry after which the state of the campaign is not known. */
  private lost: Flaw | undefined;
  /** Whether any entry is of this revision. If none is, a withheld one costs the replay nothing. */
  private ours = false;

  constructor(
    private readonly crypto: Crypto,
    private readonly shelf: Shelf = [],
  ) {}

  add({ leaf, body: logged }: CheckedEntry, bodyText: string | null): void {
    const { outcome } = this;
    const { index } = leaf;
    const judged = (logged as Partial<Body> | null)?.engine === ENGINE;
    this.ours ||= judged;
    if (bodyText === null) {
      const reason = `Entry ${index} is withheld, so the rules cannot be followed past it. Replay the game master's export.`;
      this.lost ??= new Flaw('replay', index, reason, 'undecided');
    }
    if (this.lost || bodyText === null) {
      outcome.notReplayed++;
      return;
    }

    const body = logged as unknown as Body;
    const world = (this.world ??= new World(this.crypto, this.shelf, leaf.log.replace('wild-die/', '')));
    const reasons = [
      failureOf(() => world.learnRulesets(body)),
      judged ? failureOf(() => this.playAgain(world, body, index)) : undefined,
      failureOf(() => world.fold(body, index)),
    ];
    this.shelf.push(bodyText);
    outcome[judged ? 'replayed' : 'notReplayed']++;

    const reason = judged ? reasons.find(Boolean) : undefined;
    if (reason && outcome.differing++ < MAX_DIFFERENCES) outcome.differences.push({ index, reason });
  }

  finish(): Flaw | undefined {
    const [first] = this.outcome.differences;
    if (first) return new Flaw('replay', first.index, first.reason);
    return this.ours ? this.lost : undefined;
  }

  private playAgain(world: World, body: Body, index: number): void {
    const rule = RULEBOOK.get(body.kind);
    if (!rule) throw new Departure(`The rules have no command ${quoted(body.kind)}.`);
    const scene = world.sceneFor(rule, body, index);
    const { seed, entered, label } = body;
    if (scene.actor.role === 'spectator' && body.kind !== 'retire')
      throw new Departure('A spectator sent it.');
    const plan =
      (seed === null ? undefined : checkSeed(scene)) ??
      (entered?.length ? checkRealDice(scene) : undefined) ??
      rule.check(scene, body.command);
    if (isRefusal(plan)) throw new Departure(`The rules refuse its command: ${quoted(plan.detail, 300)}`);

    const cup = new Cup(this.diceOf(body), seed === null ? 'committed' : 'seed', { entered, label });
    const events = rule.play(scene, plan, cup);
    const played = {
      pools: cup.rolls.map(({ pool, bonus }) => ({ ...pool, bonus })),
      rolls: cup.rolls,
      events,
      visibility: rule.visibility?.(scene, plan, events) ?? 'public',
      reveals: [
        ...new Set(events.flatMap((event) => (event.type === 'entries-revealed' ? event.indexes : []))),
      ],
    };
    const logged = { ...body, pools: body.rolls.map(({ pool, bonus }) => ({ ...pool, bonus })) };
    for (const part of Object.keys(played) as (keyof typeof played)[]) {
      const difference = firstDifference(logged[part], played[part], part);
      if (difference) throw new Departure(difference);
    }
  }

  /** The seeds give the logged dice for as long as the rules ask for the logged pools. */
  private diceOf({ serverSeed, seed, clientSeed, rolls }: Body): Draw {
    const draw = diceStream(this.crypto, seed ?? serverSeed ?? '', clientSeed);
    let left = rolls.reduce((count, { dice }) => count + dice.length, SPARE_DICE);
    return (sides, role) => {
      if (left-- === 0 || !(sides >= 2 && sides <= 256))
        throw new Departure('The rules call for dice that cannot be thrown.');
      return draw(sides, role);
    };
  }
}

/** A body is checked only for the fields that the format fixes, so the rules may fail on the rest in any way. */
function failureOf(step: () => void): string | undefined {
  try {
    step();
    return undefined;
  } catch (error) {
    return error instanceof Departure
      ? error.message
      : `The rules cannot make sense of it: ${quoted(String(error))}`;
  }
}
