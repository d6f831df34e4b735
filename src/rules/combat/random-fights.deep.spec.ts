import fc from 'fast-check';
import { addEffect, endEffect, useOption } from '../commands/character/effects';
import { editEncounter, ENCOUNTER_RULES } from '../commands/encounter';
import { applyChanges, evolve } from '../commands/evolve';
import type { Rule } from '../commands/rule';
import { addVehicleEffect, endVehicleEffect } from '../commands/vehicle';
import type { Actor } from '../kernel/campaign';
import { isRefusal } from '../kernel/refusal';
import { BUILT_IN_RULESETS } from '../rulesets';
import { ACTIVITIES, MODIFIABLE } from '../rulesets/effect';
import type { Ruleset } from '../rulesets/ruleset';
import { liveEffects } from '../sheets/active-effects';
import { canAct } from '../sheets/health';
import { optionsOf } from '../sheets/options/held';
import type { Sheet } from '../sheets/sheet';
import { accepted, gameOf } from '../sheets/testing/table';
import { sweep, SWEEP_SEED, SWEEP_TIMEOUT } from '../testing/sweep';
import type { Available } from './available';
import type { Encounter } from './state/encounter';
import { ANA, Arena, BEN, type Command, type Fighter, GM } from './testing/arena';
import { ANY, checkCraft, CRAFT_MEDDLING, withCraft } from './testing/random-craft';
import { sorceryFor } from './testing/sorcery';

const FIGHTS = sweep(200);
const MOVES = 30;

const GAMES: [string, Record<string, unknown>][] = [
  ...BUILT_IN_RULESETS.filter(({ id }) => id !== 'blank').map(({ id }): [string, Record<string, unknown>] => [
    id,
    {},
  ]),
  [
    'classic',
    {
      injury: { kind: 'body-points' },
      combat: { turnOrder: { everyRound: true }, options: { delay: true, wrestling: 'physique' } },
    },
  ],
  [
    'adventure',
    {
      injury: { killingBlow: 'mortally-wounded' },
      equipment: { encumbrance: 1, mostResistance: '6D' },
      combat: {
        options: {
          countAmmo: true,
          lastingInjuries: true,
          damageBonus: { per: 5, round: 'up' },
          massiveDamage: { levels: 2, rounds: 2, difficulty: 10 },
        },
      },
    },
  ],
  // As it comes, this game never asks anyone to choose.
  ['blank', { combat: { turnOrder: { kind: 'free' } } }],
  ['quick', { combat: { turnOrder: { kind: 'free' }, options: { delay: true } } }],
];

/** The game master's own doings, which `available` does not list. */
const MEDDLING: [Command, object][] = [
  ['leave', {}],
  ['join', {}],
  ['adjust', { wound: 'dead' }],
  ['adjust', { wound: 'healthy' }],
  ['adjust', { active: true }],
  ['adjust', { wound: 'mortally-wounded', deathRolls: 900 }],
  ['adjust', { points: { character: 3 }, active: false }],
  ['join', { secret: true }],
  ['join', { unseen: true }],
  ['adjust', { unseen: true }],
  ['adjust', { unseen: false }],
  ['harm', { damage: { total: 9 }, stun: true }],
  ['harm', { hazard: 'fire', rounds: 2 }],
  ['harm', { hazard: 'fall', distance: 6, object: 'door' }],
  ['act', { combatant: undefined, action: 'break', object: 'door' }],
];

/** It changes no number that a fight shows, so on a closed sheet the table must never learn of it. */
const HIDDEN = { name: 'Wolf blood', modifiers: [{ on: 'skill-price', add: '+1' }] };

const FITTINGS = [{}, {}, { stunSetting: true }, { blast: [3, 8, 16], quantity: 2 }];

type Versioned = Encounter | Sheet;

const unversioned = (things: readonly Versioned[]) => things.map(({ version, logIndex, ...rest }) => rest);

class Player {
  readonly fight: Arena;
  private readonly opening;
  private readonly amended = new Set<string>();
  private readonly earlier: Versioned[][] = [];

  constructor(
    game: Ruleset,
    private readonly below: (bound: number) => number,
    private readonly hasCraft: boolean,
  ) {
    const weapons = Object.values(game.gear).filter(({ damage }) => damage && !game.equipment.weaponLimit);
    const fighters = Array.from({ length: 2 + below(4) }, (_, at): Fighter => ({
      name: `Fighter ${at}`,
      template: this.pick(Object.keys(game.templates)),
      kind: at % 2 === 0 ? 'pc' : 'npc',
      owner: [ANA.id, undefined, BEN.id][at],
      secret: below(5) === 0,
      unseen: at % 2 === 1 && below(5) === 0,
      prompts: below(3) === 0 ? 'never' : 'ask',
      ...(below(2) === 0 && this.gifts(game)),
      ...(weapons.length > 0 &&
        below(2) === 0 && { gear: [{ name: this.pick(weapons).name, ...this.pick(FITTINGS) }] }),
    }));
    this.fight = new Arena(game, hasCraft ? withCraft(game, fighters, below) : fighters);
    this.fight.draw = (sides) => 1 + below(sides);
    this.opening = new Map(this.fight.characters);
    if (below(4) === 0) this.fight.does(editEncounter, { encounter: 'fight', askWildOnes: true });
  }

  move() {
    if (this.hasCraft && this.below(5) === 0) this.meddle(CRAFT_MEDDLING);
    else if (this.hasCraft && this.below(10) === 0) this.skid();
    else if (this.below(15) === 0) this.meddle(MEDDLING);
    else if (this.below(6) === 0) this.bewitch();
    else if (this.below(3) === 0 || !this.play(this.pick([ANA, BEN]))) {
      const stuck = !this.play(GM) && this.fight.encounter.combatants.length > 0;
      if (stuck) throw new Error('The fight cannot go on.');
    }
  }

  /** False if nothing on offer would take the fight forward. */
  private play(actor: Actor) {
    const offered = this.fight.available(actor).filter(({ command }) => command !== 'end');
    if (offered.every(({ command }) => command === 'undo')) return false;
    const { command, body } = this.choose(offered);
    this.send(command, this.embellish(command, body, actor), actor);
    return true;
  }

  /** Compares what is stored with a fresh fold of the log. */
  refold() {
    const { fight } = this;
    const { campaign, members } = fight.scene();
    const [characters, encounters] = [new Map(this.opening), new Map()];
    for (const { events, index } of fight.log) {
      const changes = evolve({ campaign, members, characters, encounters }, events, index);
      applyChanges(characters, changes.characters);
      applyChanges(encounters, changes.encounters);
    }
    expect([characters, encounters]).toEqual([fight.characters, fight.encounters]);
  }

  private meddle(doings: [Command, object][]) {
    const [command, changes] = this.pick(doings);
    const anyone = () => this.pick([...this.fight.characters.keys()]);
    const id = anyone();
    const body = {
      combatant: id,
      character: id,
      targets: [{ combatant: id }],
      reason: 'on a whim',
      ...Object.fromEntries(
        Object.entries(changes).map(([field, value]) => [field, value === ANY ? anyone() : value]),
      ),
    };
    if (!this.fight.refusal(command, body)) this.send(command, body, GM);
  }

  /** Takes control from the pilot whose turn it is, who then drives. Chance alone seldom lets one regain it. */
  private skid() {
    const { fight } = this;
    const seat = fight.encounter.combatants.find(({ id }) => id === fight.active)?.aboard;
    const body = { combatant: seat?.carrier, inControl: false, reason: 'on a whim' };
    if (seat?.station !== 'pilot' || fight.refusal('adjust', body)) return;
    this.send('adjust', body, GM);
    const drives = fight.available(GM).filter(({ command }) => command === 'drive');
    if (drives.length > 0) this.send('drive', this.pick(drives).body, GM);
  }

  /** A few of the game's options and powers, in place of the template's own. */
  private gifts({ options = {}, powers = {} }: Ruleset) {
    const some = (names: string[]) =>
      names.filter((name) => this.below(name.startsWith('Hedge') ? 2 : 20) === 0).map((name) => ({ name }));
    return {
      options: some(Object.values(options).flatMap(({ name, choose }) => (choose ? [] : name))),
      powers: some(Object.values(powers).map(({ name }) => name)),
    };
  }

  /** Adds what `available` does not list, such as an option or a second target, where the rules accept it. */
  private embellish(command: Command, body: object, actor: Actor) {
    const { fight } = this;
    if (!fight.active || !['attack', 'cast', 'move'].includes(command)) return body;
    const { id } = this.pick(fight.encounter.combatants);
    const using = this.pick(optionsOf(fight.ruleset, fight.sheet(fight.active)))?.rule.name;
    const castings = [
      { targets: [id] },
      { power: 'Hedge break', target: id },
      { power: { protection: '1D', feedback: 1 } },
      { bonusTo: 'duration' },
    ];
    const { attackOptions = {} } = fight.ruleset.combat;
    const attacks = [
      { options: [this.pick(Object.keys(attackOptions)) ?? 'none'] },
      {
        target: undefined,
        targets: fight.encounter.combatants.map((one) => ({ combatant: one.id, zone: 1 + this.below(3) })),
      },
      { calledShot: 'leg' },
      { allOut: true },
      { resistanceFatePoint: true },
    ];
    const own = { cast: castings, attack: attacks }[command];
    const more = own && this.below(2) === 0 ? this.pick(own) : using && { using: [using] };
    return !more || fight.refusal(command, { ...body, ...more }, actor) ? body : { ...body, ...more };
  }

  /** Gives an effect, ends one or switches an option on, whoever's turn it is and even in a pause. */
  private bewitch() {
    const { fight } = this;
    const { status, combatants } = fight.encounter;
    if (status !== 'running' || combatants.length === 0) return;
    const sheet = fight.sheet(this.pick(combatants).id);
    const time = this.pick([
      { rounds: 1 },
      { minutes: 0.2 },
      { untilTurnOf: this.pick(combatants).id },
      { untilUsed: true },
      { untilHurt: true },
    ]);
    const modifiers = [{ on: this.pick(MODIFIABLE), add: this.pick(['+1D', '-1D', '+2', '-2']) }];
    const [rule, body] = this.pick<[Rule, object]>([
      [addEffect, { name: 'Charm', modifiers, ...time }],
      [addEffect, { name: 'Binding', forbids: [this.pick(ACTIVITIES)], rounds: 1 }],
      [addEffect, { name: this.pick(Object.keys(fight.ruleset.effects!)) }],
      [addEffect, { ...HIDDEN, ...time }],
      [endEffect, { effect: this.pick(liveEffects(sheet))?.id ?? '' }],
      [useOption, { option: this.pick(sheet.options)?.id ?? '' }],
    ]);
    const onVehicle = rule === addEffect ? addVehicleEffect : endVehicleEffect;
    if (sheet.vehicle) {
      const command = { vehicle: sheet.id, effect: '', ...body };
      if (!isRefusal((onVehicle as Rule).check(fight.scene(), command))) this.run(onVehicle, command, GM);
      return;
    }
    const command = { character: sheet.id, ...body };
    if (!isRefusal(rule.check(fight.scene(), command))) this.run(rule, command, GM);
  }

  private send(command: Command, body: object, actor: Actor) {
    this.run(ENCOUNTER_RULES[command], { encounter: 'fight', ...body }, actor);
  }

  private run(rule: Rule, body: object, actor: Actor) {
    const { fight } = this;
    const before = this.state();
    const able = new Set(
      [...fight.characters.values()].filter((sheet) => canAct(fight.ruleset, sheet)).map(({ id }) => id),
    );
    accepted(fight.run(rule, body, {}, actor));

    if (rule === ENCOUNTER_RULES.undo)
      expect(unversioned(this.state())).toEqual(unversioned(this.earlier.pop()!));
    else if (rule !== ENCOUNTER_RULES.respond) this.earlier.push(before);
    this.checkEntry(able);
    const { status, active, pause, order, combatants } = fight.encounter;
    if (status !== 'running') return;
    // If its attacker leaves during the held action's pause, what is left of an attack waits for the answer.
    if (!pause && fight.encounter.suspended && fight.encounter.interrupted === null)
      throw new Error('An attack stays suspended.');
    checkCraft(fight);
    const people = combatants.filter(({ id }) => !fight.sheet(id).vehicle);
    const standing = people.filter(({ id }) => canAct(fight.ruleset, fight.sheet(id)));
    if (order.length !== people.length) throw new Error('The order has lost or gained someone.');
    const isFree = standing.some(({ aboard }) => aboard?.station !== 'draft');
    if (!pause && (active === null ? isFree : !standing.some(({ id }) => id === active)))
      throw new Error(`The turn is with ${active}.`);
    const effects = [...fight.characters.values()].flatMap(liveEffects);
    if (!pause && effects.some(({ state, secondsLeft }) => state === 'used' || (secondsLeft ?? 1) <= 0))
      throw new Error(`An effect outlives its end: ${fight.text}`);
  }

  private checkEntry(able: ReadonlySet<string>) {
    const { last, log, encounter, text } = this.fight;
    const deeds = [
      'attack-made',
      'power-cast',
      'defense-taken',
      'action-taken',
      'combatant-moved',
      'weapon-loaded',
      'action-triggered',
      'vehicle-driven',
      'ram-tried',
    ];
    const actors = last.events.flatMap((event) =>
      deeds.includes(event.type) && 'combatant' in event ? [event.combatant] : [],
    );
    if (last.kind !== 'encounter-respond' && actors.some((id) => !able.has(id)))
      throw new Error(`Someone who is out acts: ${text}`);
    for (const { amends, character } of last.rolls) {
      if (amends && log[amends.index]?.visibility !== last.visibility)
        throw new Error('An amendment changes visibility.');
      if (amends && this.amended.has(JSON.stringify(amends))) throw new Error('A roll is amended twice.');
      if (amends) this.amended.add(JSON.stringify(amends));
      const secret = encounter.combatants.some(({ id, secret }) => secret && id === character?.id);
      if (secret && last.visibility === 'public') throw new Error(`Secret dice are public: ${text}`);
    }
    const summary = last.visibility === 'public' ? '' : this.fight.summary;
    if (this.fight.shown.includes(HIDDEN.name)) throw new Error(`A hidden effect is shown: ${text}`);
    const unseen = encounter.combatants.flatMap(({ id, name, unseen }) => (unseen ? [id, name!] : []));
    if (unseen.some((word) => this.fight.shown.includes(word)))
      throw new Error(`Someone unseen is shown: ${text}`);
    if (/undefined|NaN|\bnull\b/.test(text + summary)) throw new Error(`Badly told: ${text}`);
  }

  /** Attacks and powers are favoured, so that people get hurt. */
  private choose(offered: readonly Available[]) {
    const command = ['attack', 'attack', 'cast'][this.below(6)] ?? this.pick(offered).command;
    const alike = offered.filter((one) => one.command === command);
    return this.pick(alike.length > 0 ? alike : offered);
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  private state() {
    return [this.fight.encounter, ...this.fight.characters.values()];
  }
}

/** Plays the fights, and gives the types of the events that came up. */
function playFights(name: string, houseRules: object, hasCraft: boolean): string[] {
  const game = gameOf(name, { ...houseRules, ...sorceryFor(gameOf(name)) });
  const seen = new Set<string>();
  const choices = fc.infiniteStream(fc.noBias(fc.nat()), { noHistory: true });
  fc.assert(
    fc.property(choices, (stream) => {
      const player = new Player(game, (bound) => stream.next().value % bound, hasCraft);
      for (let move = 0; move < MOVES; move++) player.move();
      player.refold();
      for (const { events } of player.fight.log) for (const { type } of events) seen.add(type);
    }),
    { seed: SWEEP_SEED, numRuns: FIGHTS },
  );
  return [...seen];
}

it.each(GAMES)(
  `plays ${FIGHTS} random fights of %s %j by what is available`,
  (name, houseRules) => {
    expect(playFights(name, houseRules, false)).toEqual(
      expect.arrayContaining([
        'damage-taken',
        'combatant-out',
        'choice-made',
        'command-undone',
        'secrets-kept',
        'effect-begun',
        'effect-over',
        'option-used',
        'power-resolved',
        'dispelling-tried',
        'harm-dealt',
        'combatant-appeared',
      ]),
    );
  },
  SWEEP_TIMEOUT,
);

it.each<[string, object, string[]]>([
  ['space', { combat: { options: { delay: true } } }, ['shields-set', 'shields-dropped', 'tractor-met']],
  ['fantasy', { injury: { kind: 'body-points' }, combat: { turnOrder: { kind: 'free' } } }, []],
  ['mini-six', {}, []],
])(
  `plays ${FIGHTS} random fights of %s %j with vehicles and mounts`,
  (name, houseRules, own) => {
    const driving = [
      'vehicle-driven',
      'vehicle-slowed',
      'vehicle-collided',
      'control-lost',
      'control-regained',
    ];
    const others = [
      'seat-taken',
      'seat-left',
      'part-damaged',
      'chase-rolled',
      'command-undone',
      'secrets-kept',
    ];
    const seen = playFights(name, houseRules, true);

    expect([...driving, ...others, ...own].filter((type) => !seen.includes(type))).toEqual([]);
  },
  SWEEP_TIMEOUT,
);
