import type { Encounter } from '../rules/combat/state/encounter';
import { turnStateOf } from '../rules/combat/state/turn-state';
import { emptyCampaign } from '../rules/commands/campaign/founding';
import { encounterOf, type Event } from '../rules/commands/events';
import { applyChanges, evolve } from '../rules/commands/evolve';
import type { Rule } from '../rules/commands/rule';
import type { CampaignState, PastEntry, Scene } from '../rules/commands/scene';
import { upcastEncounter, upcastEvents } from '../rules/commands/upcast';
import { type Actor, ANONYMOUS, type Campaign, type Member } from '../rules/kernel/campaign';
import type { Need } from '../rules/kernel/log';
import { ENGINE, isKnownRevision } from '../rules/kernel/revisions';
import { builtInRuleset } from '../rules/rulesets';
import type { Ruleset } from '../rules/rulesets/ruleset';
import type { Sheet } from '../rules/sheets/sheet';
import { canonical } from './canonical';
import type { Crypto } from './crypto';
import type { EntryBody } from './entry';
import { quoted } from './flaw';

/** The bodies replayed so far, by index. An array will do. */
export interface Shelf {
  push(bodyText: string): unknown;
  at(index: number): string | undefined;
}

/** Reports something in the log that the rules could not have led to. */
export class RuleViolation extends Error {}

/** A campaign as its log has built it so far. */
export class ReplayState {
  private campaign: Campaign;
  private revision = ENGINE;
  private readonly members = new Map<string, Member>();
  private readonly characters = new Map<string, Sheet>();
  private readonly encounters = new Map<string, Encounter>();
  /** Ended encounters are kept apart, because a rule sees one only if it asks for it. */
  private readonly ended = new Map<string, Encounter>();
  private readonly documents = new Map<string, Ruleset>();
  private readonly revealed = new Set<number>();
  private readonly undone = new Set<number>();
  private readonly amendedIn = new Map<number, Record<number, number>>();

  constructor(
    private readonly crypto: Crypto,
    private readonly shelf: Shelf,
    campaignId: string,
  ) {
    this.campaign = emptyCampaign(campaignId);
  }

  /** Adopts the revision that an entry follows, and the rulesets that it brings. */
  prepareFor({ engine, documents = {} }: EntryBody): void {
    if (isKnownRevision(engine) && engine !== this.revision) this.moveTo(engine);
    for (const [hash, document] of Object.entries(documents)) {
      if (this.crypto.sha256Hex(canonical(document)) !== hash)
        throw new RuleViolation('A ruleset in it does not match the hash that names it.');
      this.documents.set(hash, { ...document, revision: this.revision });
    }
  }

  /** Rebuilds the scene that the rule saw when the command was sent. */
  sceneFor(rule: Rule, body: EntryBody, index: number): Scene {
    const { campaign, members, characters } = this;
    const ruleset = this.document(index === 0 ? body.ruleset : campaign.rulesetHash);
    // A command that changes the rules finds the new ones by their hash.
    const rulesets = new Map([[body.ruleset, this.document(body.ruleset)]]);
    const entries = new Map<number, PastEntry>();
    const encounters = new Map(this.encounters);
    const actor = this.actorOf(body, index);
    const scene = { campaign, members, characters, encounters, index, actor, ruleset, rulesets, entries };

    const provide = (need: Need): void => {
      if (need.kind === 'entry') setIf(entries, need.index, () => this.past(need.index));
      if (need.kind === 'encounter') setIf(encounters, need.id, () => this.ended.get(need.id));
      if (need.kind === 'ruleset') setIf(rulesets, need.name, () => this.named(need.name, body));
    };
    for (let known = -1; known < entries.size + encounters.size + rulesets.size;) {
      known = entries.size + encounters.size + rulesets.size;
      rule.needs(body.command, scene).forEach(provide);
    }
    return scene;
  }

  /** Returns the turn state in which these events would leave each fight that they are about, by id. */
  turnStatesAfter(events: readonly Event[], index: number) {
    const changed = evolve(this.stateFor(events), events, index).encounters;
    return Object.fromEntries(
      [...changed].map(([id, encounter]) => [id, encounter && turnStateOf(encounter)]),
    );
  }

  /**
   * Applies an entry. Later commands, undo among them, then see the rules' own bookkeeping and not the log's.
   * @param played the events that the rules gave, if they agree with the log
   */
  fold(body: EntryBody, played: readonly Event[] | undefined, index: number): void {
    const { campaign, members, characters, encounters, ended } = this;
    const events = played ?? upcastEvents(body.events, body.engine);
    this.shelf.push(JSON.stringify({ ...body, documents: undefined, events }));
    for (const target of body.reveals) this.revealed.add(target);
    for (const { amends } of body.rolls)
      if (amends)
        this.amendedIn.set(amends.index, { ...this.amendedIn.get(amends.index), [amends.roll]: index });
    for (const event of events)
      if (event.type === 'entries-undone') for (const target of event.indexes) this.undone.add(target);

    const changes = evolve(this.stateFor(events), events, index);
    this.campaign = changes.campaign ?? campaign;
    applyChanges(members, changes.members);
    applyChanges(characters, changes.characters);
    applyChanges(encounters, changes.encounters);
    for (const [id, encounter] of changes.encounters) {
      if (!encounter) ended.delete(id);
      if (encounter?.status !== 'ended') continue;
      encounters.delete(id);
      ended.set(id, encounter);
    }
    if (body.ruleset !== this.campaign.rulesetHash)
      throw new RuleViolation("It names other rules than the campaign's.");
  }

  /** The state that these events fold into. An ended encounter can still be renamed or deleted. */
  private stateFor(events: readonly Event[]): CampaignState {
    const { campaign, members, characters } = this;
    const ended = this.ended.get(events.map(encounterOf).find((id) => id !== undefined) ?? '');
    return {
      campaign,
      members,
      characters,
      encounters: ended ? new Map(this.encounters).set(ended.id, ended) : this.encounters,
    };
  }

  /** Moves to another revision. A newer release upcasts what an older one stored, so the replay must too. */
  private moveTo(revision: number): void {
    this.revision = revision;
    for (const [hash, document] of this.documents) this.documents.set(hash, { ...document, revision });
    for (const [id, encounter] of this.encounters) this.encounters.set(id, upcastEncounter(encounter));
  }

  private actorOf(body: EntryBody, index: number): Actor {
    const { actor, actorName = null, via } = body;
    if (via !== undefined && this.members.get(via)?.role !== 'gm')
      throw new RuleViolation('It was sent on behalf of a member by someone who is not a game master.');
    if (actor === ANONYMOUS.id && this.members.size === 0) return ANONYMOUS;
    const member =
      index === 0 ? { id: actor, name: actorName, role: 'gm' as const } : this.members.get(actor);
    if (!member) throw new RuleViolation(`Its sender ${quoted(actor)} is not a member.`);
    if (member.name !== actorName) throw new RuleViolation("It gives its sender another's name.");
    return member;
  }

  private document(hash: string): Ruleset {
    const document = this.documents.get(hash);
    if (!document) throw new RuleViolation('It names a ruleset that is not in the log.');
    return document;
  }

  /** Finds the ruleset document that the entry used, which may differ from this release's of the same name. */
  private named(name: string, body: EntryBody): Ruleset | undefined {
    const id = builtInRuleset(name)?.id;
    if (id === undefined) return undefined;
    if (id === this.campaign.ruleset) return this.document(this.campaign.rulesetHash);
    return body.otherRulesets?.map((hash) => this.document(hash)).find((other) => other.id === id);
  }

  private past(index: number): PastEntry | undefined {
    const text = Number.isInteger(index) && index >= 0 ? this.shelf.at(index) : undefined;
    if (text === undefined) return undefined;
    const body = JSON.parse(text) as EntryBody;
    const { tag, kind, actor, visibility, command, rolls, actorName = null, otherRulesets = [] } = body;
    const events = body.engine === this.revision ? body.events : upcastEvents(body.events, body.engine);
    const rules = {
      ruleset: this.document(body.ruleset),
      otherRulesets: otherRulesets.map((hash) => this.document(hash)),
    };
    const since = {
      revealed: this.revealed.has(index),
      undone: this.undone.has(index),
      amendedIn: this.amendedIn.get(index) ?? {},
    };
    return { index, tag, kind, actor, actorName, visibility, command, events, rolls, ...rules, ...since };
  }
}

function setIf<Key, Value>(map: Map<Key, Value>, key: Key, find: () => Value | undefined): void {
  const value = map.has(key) ? undefined : find();
  if (value !== undefined) map.set(key, value);
}
