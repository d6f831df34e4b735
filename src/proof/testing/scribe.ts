import { ed25519 } from '@noble/curves/ed25519.js';
import { nodeCrypto as crypto } from '../../platform/runtime/node-crypto';
import { DiceRoller } from '../../rules/dice/dice-roller';
import type { Die, Pool } from '../../rules/dice/pool';
import type { Roll, RollRef } from '../../rules/dice/roll';
import { toHex } from '../bytes';
import { canonical } from '../canonical';
import { signCheckpoint } from '../checkpoint';
import { diceStream } from '../dice-stream';
import { formatVerifierKey, type Signer } from '../note';
import { Frontier, leafHash, rootOf } from '../tree';
import { consistencyPlan, inclusionPlan, type ProofPlan } from '../tree-proofs';

export const LOG = 'wild-die/00000000-0000-4000-8000-00000000cafe';

export function signerFrom(word: string): Signer {
  const secret = crypto.sha256(word);
  return { publicKey: ed25519.getPublicKey(secret), sign: (message) => ed25519.sign(message, secret) };
}

const FOUR_DICE: Pool = {
  dice: 4,
  sides: 6,
  wildDie: 'cancel',
  scoring: 'sum',
  bought: 0,
  boughtExplode: true,
};

type Mutable<Thing> = { -readonly [Key in keyof Thing]: Thing[Key] };
export type DraftRoll = Mutable<Omit<Roll, 'dice'>> & { dice: Mutable<Die>[] };

/** An entry before it is hashed, when a dishonest server could still write anything. */
export interface DraftEntry {
  leaf: Record<string, unknown>;
  body: Record<string, unknown>;
  roll: DraftRoll;
}

export interface Throwing {
  readonly by?: string;
  readonly pool?: Partial<Pool>;
  readonly clientSeed?: string;
  readonly pinned?: boolean;
  readonly seed?: string;
  readonly faces?: number[];
  readonly label?: string;
  readonly visibility?: string;
  readonly amends?: number;
  readonly reroll?: boolean;
  /** Tries client seeds until the wild die shows this. */
  readonly wild?: number;
  readonly cheat?: (draft: DraftEntry) => void;
}

/** A server for tests. It hashes and signs whatever it is told to write, true or not. */
export class Scribe {
  readonly lines: { leaf: string; body: string }[] = [];
  readonly verifierKey: string;
  private readonly waiting = new Map<string, string>();
  private seeds = 0;

  constructor(
    private readonly signer = signerFrom('the server'),
    private readonly log = LOG,
  ) {
    this.verifierKey = formatVerifierKey(crypto, log, signer.publicKey);
    this.join('kira');
  }

  join(stream: string): number {
    return this.write({ stream, nextCommitment: this.commit(stream) }, { kind: 'join', actor: stream });
  }

  retire(stream: string, body = {}): number {
    const serverSeed = this.waiting.get(stream);
    return this.write(this.use(stream), { kind: 'retire', actor: stream, serverSeed, ...body });
  }

  reveal(...reveals: number[]): number {
    return this.write({}, { kind: 'reveal', reveals });
  }

  roll(throwing: Throwing = {}): number {
    const { by = 'kira', seed = null, faces, pinned = false, visibility = 'public' } = throwing;
    const serverSeed = seed === null && !faces ? this.waiting.get(by)! : null;
    const clientSeed = throwing.clientSeed ?? clientSeedFor(serverSeed, throwing.wild);
    const amends: RollRef | undefined =
      throwing.amends === undefined ? undefined : { index: throwing.amends, roll: 0 };
    const carry = amends && !throwing.reroll ? this.rollOf(amends.index).dice : undefined;

    const cup = new DiceRoller(
      diceStream(crypto, serverSeed ?? seed ?? '', clientSeed),
      seed === null ? 'committed' : 'seed',
    );
    const pool = { ...FOUR_DICE, ...throwing.pool };
    const spec = {
      ruleset: 'classic',
      purpose: 'roll',
      code: '4D+2',
      pool,
      bonus: 2,
      amends,
      label: throwing.label,
    };
    const roll = cup.roll(spec, { faces, carry }) as DraftRoll;
    const draft = {
      leaf: { ...(serverSeed === null ? {} : this.use(by)), hidden: visibility !== 'public' },
      body: { kind: 'roll', actor: by, visibility, serverSeed, clientSeed, seed, pinned, rolls: [roll] },
      roll,
    };
    throwing.cheat?.(draft);
    return this.write(draft.leaf, draft.body);
  }

  write(leafFields: object, bodyFields: object, spell: (body: object) => string = canonical): number {
    const index = this.lines.length;
    const blank = { serverSeed: null, clientSeed: '', seed: null, pinned: false, rolls: [], reveals: [] };
    const salt = crypto.sha256Hex(`salt ${index}`).slice(0, 32);
    const at = '2026-01-31T20:15:00.000Z';
    const body = spell({ ...blank, at, actor: 'kira', visibility: 'public', salt, ...bodyFields });
    const unused = { hidden: false, stream: null, commitment: null, nextCommitment: null };
    const leaf = canonical({
      v: 1,
      log: this.log,
      index,
      bodyHash: crypto.sha256Hex(body),
      ...unused,
      ...leafFields,
    });
    this.lines.push({ leaf, body });
    return index;
  }

  rollOf(index: number): Roll {
    return JSON.parse(this.lines[index]!.body).rolls[0] as Roll;
  }

  checkpoint(size = this.lines.length): string {
    const root = this.tree(size).frontier.root();
    return signCheckpoint(crypto, { log: this.log, size, root }, this.signer);
  }

  export(...withheld: number[]): string {
    const header = { format: 'wild-die-log/1', verifierKey: this.verifierKey, checkpoint: this.checkpoint() };
    const lines = this.lines.map((line, index) =>
      withheld.includes(index) ? { ...line, body: null } : line,
    );
    return [header, ...lines].map((line) => `${JSON.stringify(line)}\n`).join('');
  }

  receipt(index: number, since?: number): { format: string } & Record<string, unknown> {
    const size = this.lines.length;
    const proofOf = (at: number) => ({
      leaf: this.lines[at]!.leaf,
      inclusion: this.prove(inclusionPlan(at, size)),
    });
    const { commitment } = JSON.parse(this.lines[index]!.leaf);
    const earlier = this.lines.findIndex(
      ({ leaf }) => commitment && JSON.parse(leaf).nextCommitment === commitment,
    );
    const amends = this.rollOf(index)?.amends;
    return {
      format: 'wild-die-receipt/1',
      verifierKey: this.verifierKey,
      checkpoint: this.checkpoint(),
      ...proofOf(index),
      body: this.lines[index]!.body,
      committedIn: earlier < 0 ? null : proofOf(earlier),
      ...(amends && { amended: this.receipt(amends.index) }),
      ...(since && { consistency: { from: since, proof: this.prove(consistencyPlan(since, size)) } }),
    };
  }

  private prove(plan: ProofPlan): string[] {
    const { nodes } = this.tree(this.lines.length);
    return plan.map((refs) =>
      toHex(
        rootOf(
          crypto,
          refs.map(({ last, level }) => nodes[last]![level]!),
        ),
      ),
    );
  }

  private tree(size: number) {
    const frontier = new Frontier(crypto);
    return {
      frontier,
      nodes: this.lines.slice(0, size).map(({ leaf }) => frontier.append(leafHash(crypto, leaf))),
    };
  }

  private commit(stream: string): string {
    const seed = crypto.sha256Hex(`seed ${this.seeds++}`);
    this.waiting.set(stream, seed);
    return crypto.sha256Hex(seed);
  }

  private use(stream: string) {
    const commitment = crypto.sha256Hex(this.waiting.get(stream)!);
    return { stream, commitment, nextCommitment: this.commit(stream) };
  }
}

function clientSeedFor(serverSeed: string | null, wild: number | undefined): string {
  if (serverSeed === null || wild === undefined) return '';
  let attempt = 0;
  while (diceStream(crypto, serverSeed, `try ${attempt}`)(6, 'wild') !== wild) attempt++;
  return `try ${attempt}`;
}

/** Entries 0 to 9: every kind of roll, with entry 4 blind. */
export function session(): Scribe {
  const scribe = new Scribe();
  scribe.join('oren');
  scribe.roll({ clientSeed: 'héros 🎲', pinned: true });
  scribe.roll({ by: 'oren', wild: 6 });
  scribe.roll({ visibility: 'blind' });
  scribe.roll({ amends: 2, pool: { bought: 1 }, clientSeed: 'again', pinned: true });
  scribe.roll({ seed: 'chosen' });
  scribe.roll({ faces: [6, 2, 3, 4, 5] });
  scribe.retire('oren');
  scribe.roll({ by: 'oren', wild: 1 });
  return scribe;
}
