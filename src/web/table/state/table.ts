import { batch, computed, signal } from '@preact/signals';
import type { Character, Schemas, WildDie } from '../../../client';
import type { Ruleset } from '../../../rules/rulesets/ruleset';
import { runAction, isRefused } from './actions';
import { Feed } from './feed';
import { readShownFight } from './shown-fight';
import { allPages } from './pages';
import { PARTS, type Part, partsChangedBy } from './changes';
import { connect, type SavedSeat, updateSeat } from './seats';

export type ShownEncounter = Schemas['Encounter'];
export type ShownCombatant = Schemas['Combatant'];
export type Move = Schemas['Available'];

/** All that the page shows of a campaign, as the service last gave it. */
export interface Snapshot {
  readonly me: Schemas['Me'];
  readonly ruleset: Ruleset;
  readonly members: readonly Schemas['Member'][];
  readonly characters: readonly Character[];
  readonly encounter: ShownEncounter | undefined;
}

const RETRY_MS = 2000;

/** Follows one campaign. It works nothing out for itself: after an entry it reads again what that may have changed. */
export class TableState {
  readonly client: WildDie;
  readonly feed: Feed;
  readonly snapshot = signal<Snapshot | undefined>(undefined);
  readonly isOnline = signal(true);
  /** Whether the service has refused the seat's key. */
  readonly isShutOut = signal(false);
  readonly isGm = computed(() => this.snapshot.value?.me.role === 'gm');
  private following?: AbortController;
  private reading: Promise<void> = Promise.resolve();
  private nextReading?: Promise<void>;
  /** The parts that the next reading must fetch. */
  private stale = new Set<Part>();

  constructor(readonly seat: SavedSeat) {
    this.client = connect({
      key: seat.key,
      verifierKey: seat.verifierKey,
      checkpoint: seat.checkpoint,
      onCheckpoint: ({ checkpoint }) => updateSeat(seat, { checkpoint }),
      // A member may also roll on another device, or through a bot. The feed shows those rolls.
      onCommitmentChange: () => undefined,
      // These retries span about a minute, which is enough for a restart.
      retries: 8,
      fetch: (request) => this.watched(request),
    });
    this.feed = new Feed(this.client);
  }

  /** Starts to follow the campaign, and gives the function that stops. */
  open(): () => void {
    const closed = new AbortController();
    // A phone that wakes up may hold a dead connection for a long time before it notices.
    const wake = (): void => void (document.hidden || this.follow());
    document.addEventListener('visibilitychange', wake, closed);
    addEventListener('online', wake, closed);
    void this.follow();
    return () => {
      closed.abort();
      this.following?.abort();
    };
  }

  /** Sends a command, and shows the sheets and the fight as they are after it, whether or not it was refused. */
  act(command: (client: WildDie) => Promise<unknown>): Promise<boolean> {
    return runAction(() =>
      command(this.client).finally(() => this.refresh(['characters', 'fight']).catch(() => undefined)),
    );
  }

  /** Calls that come during a reading share the next one. */
  private refresh(parts: readonly Part[]): Promise<void> {
    for (const part of parts) this.stale.add(part);
    const start = (): Promise<void> => {
      const { stale } = this;
      this.stale = new Set();
      this.nextReading = undefined;
      return (this.reading = this.read(stale));
    };
    return (this.nextReading ??= this.reading.then(start, start));
  }

  private async follow(): Promise<void> {
    this.following?.abort();
    const following = (this.following = new AbortController());
    const startOver = (error: unknown): void => {
      if (following.signal.aborted) return;
      following.abort();
      if (isRefused(error, 401)) this.isShutOut.value = true;
      else setTimeout(() => this.following === following && void this.follow(), RETRY_MS);
    };
    try {
      // The feed is read first, so whatever the snapshot misses comes in the stream.
      await this.feed.load();
      const after = this.feed.lastIndex;
      await this.refresh(PARTS);
      for await (const entry of this.client.events({ after, signal: following.signal })) {
        await this.feed.add(entry);
        this.refresh(partsChangedBy(entry)).catch(startOver);
      }
    } catch (error) {
      startOver(error);
    }
  }

  private async read(stale: ReadonlySet<Part>): Promise<void> {
    const { client, seat } = this;
    const before = this.snapshot.value;
    // A fight shows its combatants' health, so it goes stale with their sheets.
    const isFightStale = stale.has('fight') || (stale.has('characters') && before?.encounter !== undefined);
    const [me, members, characters, encounter] = await Promise.all([
      before && !stale.has('people') ? before.me : client.get('/v1/me'),
      before && !stale.has('people') ? before.members : allPages((init) => client.get('/v1/members', init)),
      before && !stale.has('characters')
        ? before.characters
        : allPages((init) => client.get('/v1/characters', init)),
      before && !isFightStale ? before.encounter : readShownFight(client, seat.memberId),
    ]);
    const ruleset =
      before?.me.campaign.rulesetHash === me.campaign.rulesetHash
        ? before.ruleset
        : ((await client.get('/v1/campaign/ruleset')) as unknown as Ruleset);
    batch(() => {
      this.snapshot.value = { me, ruleset, members, characters, encounter };
      updateSeat(seat, { memberName: me.name, campaignName: me.campaign.name });
    });
  }

  private async watched(request: Request): Promise<Response> {
    try {
      const response = await fetch(request);
      const isBack = !this.isOnline.value;
      this.isOnline.value = response.status < 502;
      if (isBack) void this.feed.verify();
      return response;
    } catch (error) {
      if (!request.signal.aborted) this.isOnline.value = false;
      throw error;
    }
  }
}
