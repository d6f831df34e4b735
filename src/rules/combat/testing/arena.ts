import { addEffect, type AddEffectCommand } from '../../commands/character/effects';
import { ENCOUNTER_RULES } from '../../commands/encounter';
import { createEncounter } from '../../commands/encounter/rules';
import type { Event } from '../../commands/events';
import { applyChanges, evolve } from '../../commands/evolve';
import { execute } from '../../commands/execute';
import type { Rule } from '../../commands/rule';
import type { PastEntry, Scene } from '../../commands/scene';
import type { Draw } from '../../dice/pool';
import type { Actor } from '../../kernel/campaign';
import { slug } from '../../kernel/names';
import { isRefusal, type Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { liveEffects } from '../../sheets/active-effects';
import type { Description } from '../../sheets/creation/description';
import type { Sheet } from '../../sheets/sheet';
import { accepted, gameOf, GM, rated, sceneOf, sheetOf, vehicleSheetOf } from '../../sheets/testing/table';
import type { VehicleDescription } from '../../sheets/vehicles/description';
import { available } from '../available';
import type { EntrantBody } from '../commands/entrant-body';
import { ReadonlyFight } from '../readonly-fight';
import type { Encounter } from '../state/encounter';
import { summarizeFight } from '../summary';

export { ANA, BEN, GM, rated } from '../../sheets/testing/table';

type Entering = { owner?: string } & Omit<EntrantBody, 'character' | 'vehicle'>;

export type Fighter = Description & Entering;

/** A vehicle in a line-up. Its `crew`, its `team` and anyone's `mount` are named among the bystanders, or among the fighters. */
export type Craft = Omit<VehicleDescription, 'crew'> & Entering & { isVehicle: true };
export type Command = keyof typeof ENCOUNTER_RULES;

/** Faces by purpose, or by `purpose combatant`. Any other die shows a 2, which neither explodes nor fumbles. */
export type Faces = Record<string, number[]>;

const stored = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** One encounter in memory. Everything goes through JSON, and a rule sees only the entries that it asks for. */
export class Arena {
  readonly characters = new Map<string, Sheet>();
  readonly encounters = new Map<string, Encounter>();
  readonly log: PastEntry[] = [];
  draw: Draw = () => 2;
  /** The notes of the last command. */
  notes: readonly string[] = [];

  constructor(
    readonly ruleset: Ruleset,
    fighters: readonly (Fighter | Craft)[],
    bystanders: readonly (Fighter | Craft)[] = [],
  ) {
    const entrants = [...fighters, ...bystanders].map((one) => {
      const {
        side,
        secret,
        unseen,
        together,
        initiativeModifiers,
        prompts = 'never',
        copies,
        mount,
        crew,
        team,
        speed,
        ...described
      } = one;
      const { name } = described;
      this.characters.set(
        slug(name),
        'isVehicle' in described ? vehicleSheetOf(ruleset, described) : sheetOf(ruleset, described),
      );
      const named = 'isVehicle' in described ? { vehicle: name } : { character: name };
      return {
        ...named,
        side,
        secret,
        unseen,
        together,
        initiativeModifiers,
        prompts,
        copies,
        mount,
        crew,
        team,
        speed,
      };
    });
    const combatants = entrants.slice(0, fighters.length);
    accepted(this.run(createEncounter, { id: 'fight', combatants }));
  }

  get encounter() {
    return this.encounters.get('fight')!;
  }

  get active() {
    return this.encounter.active;
  }

  get prompt() {
    return this.encounter.pause?.prompt;
  }

  get last() {
    return this.log.at(-1)!;
  }

  get purposes() {
    return this.last.rolls.map(({ purpose }) => purpose);
  }

  get text() {
    return ENCOUNTER_RULES.attack.tell(this.last as never);
  }

  /** What the table is told of the last entry, where that is blind. */
  get summary() {
    return summarizeFight(this.last).text;
  }

  /** All that a player gets of the last entry, as JSON. */
  get shown() {
    const { command, events, rolls, visibility } = this.last;
    return JSON.stringify(
      visibility === 'public' ? [command, events, rolls, this.text] : summarizeFight(this.last),
    );
  }

  /** The sheets and the encounter without their versions, to compare across an undo. */
  get snapshot() {
    return [this.encounter, ...this.characters.values()].map(({ version, logIndex, ...rest }) => rest);
  }

  /** The verdict on the last command's attack. */
  get lastAttack() {
    const verdict = this.last.events.find(({ type }) => type === 'attack-hit' || type === 'attack-missed');
    return verdict && { ...verdict, hit: verdict.type === 'attack-hit' };
  }

  event(type: string): Event | undefined {
    return this.last.events.find((event) => event.type === type);
  }

  roll(purpose: string) {
    return this.last.rolls.findLast((roll) => roll.purpose === purpose)!;
  }

  sheet(name: string) {
    return this.characters.get(slug(name))!;
  }

  combatant(name: string) {
    return this.encounter.combatants.find(({ id }) => id === slug(name))!;
  }

  wound(name: string) {
    return this.sheet(name).health.wound;
  }

  conditions(name: string) {
    return this.sheet(name).health.conditions.map((condition) => condition.name);
  }

  effects(name: string) {
    return liveEffects(this.sheet(name)).map((effect) => effect.name);
  }

  /** The reasons of the last roll with this purpose, such as `+1D Blessed`. */
  reasons(purpose: string) {
    return (this.roll(purpose).modifiers ?? []).map(({ value, reason }) => `${value} ${reason}`);
  }

  available(actor: Actor = GM) {
    const scene = this.scene(actor, this.log.keys());
    return available(new ReadonlyFight(scene, this.encounter, actor), actor);
  }

  /** Throws unless the command is accepted and every face given is used. */
  when(command: Command, body: object = {}, faces: Faces = {}, actor: Actor = GM): this {
    accepted(this.run(ENCOUNTER_RULES[command] as Rule, { encounter: 'fight', ...body }, faces, actor));
    return this;
  }

  /** The code of the refusal, or undefined for a command that would be accepted. Nothing changes. */
  refusal(command: Command, body: object = {}, actor: Actor = GM) {
    return this.why(command, body, actor)?.code;
  }

  why(command: Command, body: object = {}, actor: Actor = GM): Refusal | undefined {
    const rule = ENCOUNTER_RULES[command] as Rule;
    const sent = { encounter: 'fight', ...body };
    const plan = rule.check(this.sceneFor(rule, sent, actor), sent);
    return isRefusal(plan) ? plan : undefined;
  }

  endTurns(count: number): this {
    for (let turn = 0; turn < count; turn++) this.when('end-turn');
    return this;
  }

  set(combatant: string, changes: object): this {
    return this.when('adjust', { combatant, reason: 'for the test', ...changes });
  }

  /** Plays a character's command, and throws unless it is accepted. */
  does<Body>(rule: Rule<Body>, command: Body, actor: Actor = GM): this {
    accepted(this.run(rule, command, {}, actor));
    return this;
  }

  give(character: string, effect: Omit<AddEffectCommand, 'character'>): this {
    return this.does(addEffect, { character, ...effect });
  }

  run<Body>(rule: Rule<Body>, sent: Body, faces: Faces = {}, actor: Actor = GM): Refusal | undefined {
    const command = stored(sent);
    const scene = this.sceneFor(rule, command, actor);
    const entered = Object.entries(faces).map(([key, shown]) => {
      const [purpose = '', combatant] = key.split(' ');
      return { purpose, combatant, faces: shown };
    });
    const played = execute(rule, scene, command, { draw: this.draw, source: 'seed', entered });
    if (isRefusal(played)) return played;
    const { events, rolls, notes, visibility } = stored(played);
    const misfits = notes.filter((note) => note.includes('dice entered'));
    if (misfits.length > 0) throw new Error(misfits.join(' '));
    this.notes = notes;

    const { index } = scene;
    const changes = evolve(scene, events, index);
    applyChanges(this.characters, changes.characters);
    applyChanges(this.encounters, changes.encounters);
    this.log.push({
      index,
      tag: 'abcdefabcdef',
      kind: rule.kind,
      actor: actor.id,
      actorName: actor.name,
      visibility,
      revealed: false,
      undone: false,
      amendedIn: {},
      command,
      events,
      rolls,
      ruleset: this.ruleset,
      otherRulesets: [],
    });
    for (const { amends } of rolls) {
      if (amends) Object.assign(this.log[amends.index]!.amendedIn, { [amends.roll]: index });
    }
    return undefined;
  }

  scene(actor: Actor = GM, indexes: Iterable<number> = []): Scene {
    const { characters, encounters, log } = this;
    const entries = new Map([...indexes].map((index) => [index, log[index]!]));
    return { ...sceneOf(this.ruleset, [], actor), characters, encounters, entries, index: log.length };
  }

  private sceneFor<Body>(rule: Rule<Body>, command: Body, actor: Actor): Scene {
    const wanted = new Set<number>();
    for (;;) {
      const scene = this.scene(actor, wanted);
      for (const ref of rule.needs(command, scene)) if (ref.kind === 'entry') wanted.add(ref.index);
      if (wanted.size === scene.entries.size) return scene;
    }
  }
}

interface Options {
  readonly houseRules?: Record<string, unknown>;
  readonly bystanders?: readonly (Fighter | Craft)[];
}

export const lineUp = (
  game: string,
  fighters: readonly (Fighter | Craft)[],
  { houseRules, bystanders }: Options = {},
) => new Arena(gameOf(game, houseRules), fighters, bystanders);

/** A running fight, in which the fighters go in the order given as far as the game allows. */
export const given = (game: string, fighters: readonly (Fighter | Craft)[], options?: Options) =>
  lineUp(game, fighters, options).when('start', { order: fighters.map(({ name }) => name) });

export const carrying = (...names: string[]) => names.map((name) => ({ name }));

/** A fighter whose attributes are these, and who is a player character unless `more` says otherwise. */
export const fighter = (
  name: string,
  attributes: Record<string, string>,
  more: Partial<Fighter> = {},
): Fighter => ({
  name,
  kind: 'pc',
  attributes: rated(attributes),
  ...more,
});
