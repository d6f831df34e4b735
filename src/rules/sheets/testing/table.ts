import type { Encounter } from '../../combat/state/encounter';
import type { Event } from '../../commands/events';
import { applyChanges, evolve } from '../../commands/evolve';
import type { Rule } from '../../commands/rule';
import type { PastEntry, Scene } from '../../commands/scene';
import { DiceRoller } from '../../dice/dice-roller';
import { drawFrom } from '../../dice/faces';
import type { Roll } from '../../dice/roll';
import type { Actor, Campaign, Member } from '../../kernel/campaign';
import type { Visibility } from '../../kernel/log';
import { slug } from '../../kernel/names';
import { isRefusal, type Refusal } from '../../kernel/refusal';
import { resolveRuleset } from '../../rulesets';
import type { Ruleset } from '../../rulesets/ruleset';
import { liveEffects } from '../active-effects';
import { buildSheet } from '../creation/build';
import type { Description } from '../creation/description';
import type { Sheet } from '../sheet';
import { buildVehicle } from '../vehicles/build';
import type { VehicleDescription } from '../vehicles/description';

export const GM = { id: 'gm', name: 'Game master', role: 'gm' } as const;
export const ANA = { id: 'ana', name: 'Ana', role: 'player' } as const;
export const BEN = { id: 'ben', name: 'Ben', role: 'player' } as const;

export function accepted<Value>(result: Value | Refusal): Value {
  if (isRefusal(result)) throw new Error(`Refused (${result.code}): ${result.detail}`);
  return result;
}

export const gameOf = (name: string, houseRules: Record<string, unknown> = {}): Ruleset =>
  accepted(resolveRuleset(name, houseRules));

/** `rated({ Physique: '3D' })` is the list that a description wants. */
export const rated = (ratings: Record<string, string>) =>
  Object.entries(ratings).map(([name, rating]) => ({ name, rating }));

/** A sheet held to no budget. Its id is the slug of its name, and attributes left out stand at the least allowed. */
export function sheetOf(game: Ruleset, description: Description & { owner?: string }): Sheet {
  const identity = { id: slug(description.name), owner: description.owner ?? null };
  return { ...accepted(buildSheet(game, description, identity)), version: 1, logIndex: 0 };
}

export function vehicleSheetOf(game: Ruleset, description: VehicleDescription & { owner?: string }): Sheet {
  const identity = { id: slug(description.name), owner: description.owner ?? null };
  return { ...accepted(buildVehicle(game, description, identity)), version: 1, logIndex: 0 };
}

/** Dice that show these faces, in draw order. */
export const scripted = (...faces: number[]): DiceRoller => new DiceRoller(drawFrom(faces), 'committed');

const MEMBERS = new Map(
  [GM, ANA, BEN].map((one): [string, Member] => [one.id, { ...one, externalId: null, joinedAt: 0 }]),
);

export function sceneOf(game: Ruleset, sheets: readonly Sheet[], actor: Actor = GM): Scene {
  return {
    index: 1,
    actor,
    ruleset: game,
    rulesets: new Map(),
    entries: new Map(),
    campaign: {
      id: 'campaign',
      name: 'Test',
      externalId: null,
      ruleset: game.id,
      houseRules: {},
      rulesetHash: '',
      allowSeeds: true,
      allowRealDice: true,
    },
    members: MEMBERS,
    characters: new Map(sheets.map((sheet) => [sheet.id, sheet])),
    encounters: new Map(),
  };
}

export interface Played {
  readonly events: Event[];
  readonly rolls: readonly Roll[];
  readonly text: string;
  readonly summary: string | undefined;
  readonly visibility: Visibility;
}

/** A campaign in memory, which runs rules as the ledger does. */
export class Table {
  readonly characters = new Map<string, Sheet>();
  readonly encounters = new Map<string, Encounter>();
  campaign: Campaign;
  private readonly entries = new Map<number, PastEntry>();
  private index = 1;

  constructor(
    readonly game: Ruleset,
    ...descriptions: (Description & { owner?: string })[]
  ) {
    this.campaign = sceneOf(game, []).campaign;
    for (const description of descriptions)
      this.characters.set(slug(description.name), sheetOf(game, description));
  }

  strict(): this {
    this.campaign = { ...this.campaign, strict: true };
    return this;
  }

  sheet(name: string): Sheet {
    return this.characters.get(slug(name))!;
  }

  effects(name: string): string[] {
    return liveEffects(this.sheet(name)).map((effect) => effect.name);
  }

  scene(actor: Actor = GM): Scene {
    const { campaign, characters, encounters, entries, index } = this;
    return { ...sceneOf(this.game, [], actor), campaign, characters, encounters, entries, index };
  }

  /** Throws unless the rule accepts the command and uses every face. */
  play<Command, Plan>(
    rule: Rule<Command, Plan>,
    command: Command,
    faces: number[] = [],
    actor: Actor = GM,
  ): Played {
    const played = accepted(this.attempt(rule, command, scripted(...faces), actor));
    const thrown = played.rolls.flatMap((roll) => (roll.source === 'entered' ? [] : roll.dice)).length;
    if (thrown !== faces.length) throw new Error(`${faces.length} faces were scripted and ${thrown} thrown.`);
    return played;
  }

  /** Plays a command at which every die shows this face. */
  playWith<Command, Plan>(
    face: number,
    rule: Rule<Command, Plan>,
    command: Command,
    actor: Actor = GM,
  ): Played {
    return accepted(this.attempt(rule, command, new DiceRoller(() => face, 'committed'), actor));
  }

  refusal<Command, Plan>(
    rule: Rule<Command, Plan>,
    command: Command,
    actor: Actor = GM,
  ): Refusal | undefined {
    const plan = rule.check(this.scene(actor), command);
    return isRefusal(plan) ? plan : undefined;
  }

  attempt<Command, Plan>(
    rule: Rule<Command, Plan>,
    command: Command,
    dice: DiceRoller,
    actor: Actor = GM,
  ): Played | Refusal {
    const scene = this.scene(actor);
    const plan = rule.check(scene, command);
    if (isRefusal(plan)) return plan;
    const events = rule.play(scene, plan, dice);
    const visibility = rule.visibility?.(scene, plan, events) ?? 'public';
    const changes = evolve(scene, events, this.index++);
    this.campaign = changes.campaign ?? this.campaign;
    applyChanges(this.characters, changes.characters);
    applyChanges(this.encounters, changes.encounters);
    const { rolls } = dice;
    const logged = { command, events, rolls, actorName: actor.name, ruleset: this.game, otherRulesets: [] };
    const entry = { index: scene.index, tag: 'abcdefabcdef', kind: rule.kind, actor: actor.id, visibility };
    this.entries.set(scene.index, { ...logged, ...entry, revealed: false, undone: false, amendedIn: {} });
    return { events, rolls, visibility, text: rule.tell(logged), summary: rule.summarize?.(logged).text };
  }
}
