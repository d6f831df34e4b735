import type { Encounter } from '../../rules/combat/state/encounter';
import type { PastEntry, Scene } from '../../rules/commands/scene';
import type { Actor } from '../../rules/kernel/campaign';
import type { Need } from '../../rules/kernel/log';
import { ENGINE } from '../../rules/kernel/revisions';
import { builtInRuleset } from '../../rules/rulesets';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import type { Sql } from '../database/database';
import { readEncounter } from '../database/stored';
import { Pacer } from '../fairness/pacer';
import type { CachedCampaign } from './cached-campaign';
import { pastEntryOf } from './log-entry';
import { LogReader } from './log-reader';
import { type HashedRuleset, hashRuleset } from './rulesets';
import { inSteps } from './steps';
import type { WriteRequest } from './write-request';

/** An ordinary command needs no more than this, and is spared the query for their sizes. */
const ENTRIES_READ_AT_ONCE = 2;

/** Builds the scene for one command, and loads the parts of it that are not cached. */
export class SceneLoader {
  /** The rulesets that the command named, by hash. */
  readonly namedRulesets = new Map<string, HashedRuleset>();
  /** Whether the rule has asked for sheets, encounters or earlier entries. */
  readsState = false;
  private readonly rulesets = new Map<string, Ruleset>();
  private readonly entries = new Map<number, PastEntry>();
  private readonly ended = new Map<string, Encounter>();
  /** The encounter ids and entry indexes that have been looked up in the database, found or not. */
  private readonly sought = new Set<string | number>();

  constructor(
    readonly cached: CachedCampaign,
    private readonly actor: Actor,
    private readonly request: WriteRequest,
  ) {
    if (request.adopts) this.offer(request.adopts.hash, request.adopts);
  }

  scene(): Scene {
    const {
      campaign,
      members,
      characters,
      encounters,
      frontier,
      hashedRuleset: rules,
      revision,
    } = this.cached;
    const { actor, rulesets, entries, ended } = this;
    return {
      campaign,
      members,
      characters,
      encounters: ended.size > 0 ? new Map([...encounters, ...ended]) : encounters,
      // A log of an older revision first takes the entry that upgrades it.
      index: frontier.size + (revision < ENGINE ? 1 : 0),
      actor,
      ruleset: rules.ruleset,
      rulesets,
      entries,
    };
  }

  /** An encounter that this command ended leaves the cache, but stays in its scene. */
  keepEnded(encounter: Encounter): void {
    this.ended.set(encounter.id, encounter);
  }

  /** Lists the rulesets whose documents this command's entry must carry, because the log does not have them yet. */
  unloggedRulesets(): HashedRuleset[] {
    const { hashedRuleset, loggedRulesets } = this.cached;
    const others = [...this.namedRulesets.values()].filter(({ hash }) => hash !== hashedRuleset.hash);
    return [hashedRuleset, ...others].filter(({ hash }) => !loggedRulesets.has(hash));
  }

  /** Lists what the rule needs that must still be loaded from the database. */
  missing(): Need[] {
    const needs = this.request.rule.needs(this.request.command, this.scene());
    this.readsState ||= needs.some(({ kind }) => kind !== 'ruleset');
    return needs.filter((ref) => !this.provide(ref));
  }

  async load(sql: Sql, refs: readonly Need[]): Promise<void> {
    const campaignId = this.cached.campaign.id;
    if (!this.cached.hasSheets && refs.some(({ kind }) => kind === 'sheets' || kind === 'encounter')) {
      await this.cached.loadSheets(sql);
    }
    for (const ref of refs) {
      if (ref.kind !== 'encounter' || this.provide(ref)) continue;
      this.sought.add(ref.id);
      const [row] = await sql.query<{ state: string }>(
        'SELECT state FROM encounters WHERE campaign_id = $1 AND id = $2',
        [campaignId, ref.id],
      );
      if (row) this.keepEnded(readEncounter(row.state));
    }
    const indexes = [...new Set(refs.flatMap((ref) => (ref.kind === 'entry' ? [ref.index] : [])))];
    if (indexes.length === 0) return;
    for (const index of indexes) this.sought.add(index);
    const pacer = new Pacer();
    for (const step of await this.stepsFor(sql, indexes)) {
      for (const entry of await new LogReader(sql).entries(campaignId, step)) {
        const past = pastEntryOf(entry);
        this.entries.set(entry.index, this.request.rule.abridge?.(past) ?? past);
      }
      if (pacer.isDue) await pacer.giveWay();
    }
  }

  private async stepsFor(sql: Sql, indexes: readonly number[]): Promise<(readonly number[])[]> {
    if (indexes.length <= ENTRIES_READ_AT_ONCE) return [indexes];
    const rows = await sql.query<{ index: string; bytes: number }>(
      `SELECT index, octet_length(body) AS bytes FROM entries
       WHERE campaign_id = $1 AND index = ANY($2::bigint[]) ORDER BY index`,
      [this.cached.campaign.id, indexes.filter((index) => Number.isSafeInteger(index))],
    );
    return inSteps(rows).map((step) => step.map(({ index }) => Number(index)));
  }

  private provide(ref: Need): boolean {
    switch (ref.kind) {
      case 'sheets':
        return this.cached.hasSheets;
      case 'encounter':
        return this.cached.encounters.has(ref.id) || this.sought.has(ref.id);
      case 'entry':
        return this.sought.has(ref.index);
      case 'ruleset': {
        const builtIn = this.rulesets.has(ref.name) ? undefined : builtInRuleset(ref.name);
        if (builtIn)
          this.offer(
            ref.name,
            builtIn.id === this.cached.campaign.ruleset ? this.cached.hashedRuleset : hashRuleset(builtIn),
          );
        return true;
      }
    }
  }

  private offer(name: string, hashed: HashedRuleset): void {
    this.rulesets.set(name, hashed.ruleset);
    this.namedRulesets.set(hashed.hash, hashed);
  }
}
