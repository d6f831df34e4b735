import type { Json } from '../contract/requests';
import type { MemberApi } from '../support/api';
import { describedPower, endEffect, giveEffect, switchOf, targetsFor, useOption } from './random-effects';
import type { Cast, RandomTable } from './random-table';
import { crewsOf, type Fleet, vehicleMeddling } from './random-vehicles';

const STAKES = [
  { characterPoints: 1 },
  { fatePoint: true },
  { heroPoints: 1 },
  { luck: true },
  { luck: true, fatePoint: true },
  { modifiers: [{ value: '+1D', reason: 'high ground' }] },
  { modifiers: [{ value: '-2', reason: 'smoke' }] },
];

/** What a sender may add to a command that `available` lists. */
const FLOURISHES: Record<string, object[]> = {
  attack: [
    ...STAKES,
    { allOut: true },
    { calledShot: 'head' },
    { calledShot: 'leg' },
    { cover: 50 },
    { range: 'medium' },
    { distance: 2 },
    { distance: 12 },
    { thrown: true },
    { defense: 'dodge' },
    { defense: 'parry' },
    { defense: 'none' },
    { defense: 'spell', difficulty: 5 },
    { label: 'for the road' },
    { options: ['sweep'] },
    { options: ['surprise', 'target crouching'] },
    { stun: true },
    { resistanceFatePoint: true },
    { damageModifiers: [{ value: '+1D', reason: 'a charge' }] },
    { entered: [{ purpose: 'attack', faces: [4, 3, 5, 2] }] },
  ],
  cast: [
    ...STAKES,
    { defense: 'dodge' },
    { defense: 'none' },
    { cover: 50 },
    { distance: 12, bonusTo: 'range' },
    { bonusTo: 'duration' },
    { circumstances: ['touch'] },
  ],
  defend: [...STAKES, { difficulty: 5 }],
  respond: [...STAKES.filter((stake) => !('luck' in stake)), { difficulty: 5 }],
  move: [...STAKES, { terrain: 'Moderate' }, { distance: 35 }],
  act: [...STAKES, { difficulty: 'Easy' }],
  drive: [...STAKES, { terrain: 'rough' }, { stunt: 'fast-90' }],
  ram: [...STAKES, { angle: 'head-on' }],
  chase: [...STAKES, { range: 'short' }],
  shields: [...STAKES, { arcs: { aft: '1D' } }],
};

/** How much likelier a command is than those left out here. People must get hurt, and turns must pass. */
const WEIGHTS: Record<string, number> = {
  ...{ attack: 12, cast: 6, respond: 12, 'end-turn': 4, end: 0 },
  // These are seldom on offer.
  ...{ heal: 5, reload: 9, delay: 3, trigger: 9, escape: 9, 'pick-up': 9, combine: 4, release: 3 },
  ...{ drive: 3, ram: 3, chase: 3, shields: 3, board: 6 },
};

const kindOf = ({ command, body }: Json): string => body.action ?? command;

const ADJUSTMENTS = [
  { wound: 'wounded' },
  { wound: 'incapacitated' },
  { wound: 'mortally-wounded' },
  { wound: 'healthy', conditions: [] },
  { hitPoints: 2 },
  { conditions: [{ name: 'prone' }, { name: 'on fire', roundsLeft: 2 }] },
  { points: { character: 4 } },
  { active: true },
  { actionsLeft: 2 },
];

/** One encounter, played by what `available` lists, with the game master meddling now and then. */
export class RandomFight {
  private readonly tried = new Set<string>();

  private constructor(
    private readonly random: RandomTable,
    private readonly cast: Cast,
    /** As the game master last saw it. */
    public encounter: Json,
  ) {}

  /** With a fleet, everyone begins aboard. */
  static async start(random: RandomTable, cast: Cast, fleet?: Fleet): Promise<RandomFight> {
    const { chance, table } = random;
    const encounter = await table.gm.post('/v1/encounters', {
      prompts: 'ask',
      askWildOnes: chance.oneIn(3),
      draft: chance.oneIn(2),
      combatants: fleet
        ? crewsOf(random, cast, fleet)
        : [
            { character: cast.hero.id },
            { character: cast.ally.id },
            { character: cast.foe.id, ...(chance.oneIn(3) && { count: 2, together: chance.oneIn(2) }) },
            { character: cast.shade.id, secret: true, initiativeModifiers: [{ value: '+1' }] },
          ],
    });
    const fight = new RandomFight(random, cast, encounter);
    await fight.send(table.gm, 'start', chance.pick([{}, {}, { surprised: true }, { order: [cast.foe.id] }]));
    return fight;
  }

  get path(): string {
    return `/v1/encounters/${this.encounter.id}`;
  }

  /** Sends one command. A kind that this fight has not tried yet is `novelty` times as likely. */
  async move(novelty = 1): Promise<void> {
    const { chance, table } = this.random;
    if (chance.oneIn(8) && (await this.meddle())) return;
    if (chance.oneIn(8) && (await this.enchant())) return;
    const offered = (this.encounter.available as Json[]).filter(
      ({ command, body }) => command !== 'cast' || this.random.power(body.power),
    );
    const kinds = [...new Set(offered.map(kindOf))];
    const weightOf = (kind: string) => (WEIGHTS[kind] ?? 1) * (this.tried.has(kind) ? 1 : novelty);
    const weighted = kinds.flatMap((kind) => Array<string>(weightOf(kind)).fill(kind));
    if (weighted.length === 0) return;
    const kind = chance.pick(weighted);
    this.tried.add(kind);
    const { id: move, command, body } = chance.pick(offered.filter((one) => kindOf(one) === kind));
    const flourished = { ...body, ...this.aimOf(command, body), ...this.flourishOf(command) };
    if (chance.oneIn(10) && (await this.send(table.gm, 'do', { move }))) return;
    if (await this.send(this.senderOf(command), command, flourished)) return;
    // Only the game master names the defense of another's character.
    if (command === 'cast' && (await this.send(table.gm, command, flourished))) return;
    if (!(await this.send(table.gm, command, body)))
      throw new Error(`"${command}" is available, but is refused: ${JSON.stringify(body)}`);
  }

  async end(): Promise<void> {
    await this.random.table.gm.post(`${this.path}/end`);
  }

  /** Catches up with a request that went to a character, and not to the encounter. */
  async refresh(): Promise<void> {
    this.encounter = await this.random.table.gm.get(this.path);
  }

  private flourishOf(command: string): object {
    const { chance } = this.random;
    const flourishes = FLOURISHES[command];
    if (!flourishes || chance.oneIn(2)) return {};
    if (!chance.oneIn(5)) return chance.pick(flourishes);
    const { pending, active } = this.encounter;
    return { using: [switchOf(this.random, this.sheetOf(pending?.combatant ?? active))] };
  }

  /** Spreads a casting over all the targets that its power takes, or describes another power in its place. */
  private aimOf(command: string, { power, combatant }: Json): object {
    if (command !== 'cast') return {};
    const { random } = this;
    const described = random.chance.oneIn(2) && describedPower(random);
    if (described) return { power: described, trait: undefined, difficulty: undefined };
    const defense = random.power(power).aim && random.chance.pick(['none', 'dodge', undefined]);
    if (!random.power(power).targets) return { defense };
    const others = this.encounter.combatants.flatMap(({ id }: Json) => (id === combatant ? [] : id));
    return { target: undefined, targets: targetsFor(random, random.power(power), others), defense };
  }

  /** A copy has a sheet of its own, for which the foe's stands in. */
  private sheetOf(combatant: string): Json {
    return Object.values<Json>(this.cast).find(({ id }) => id === combatant) ?? this.cast.foe;
  }

  /** Gives or ends an effect, or uses an option, and says whether that was accepted. */
  private async enchant(): Promise<boolean> {
    const { chance } = this.random;
    const deed = chance.pick([giveEffect, giveEffect, endEffect, useOption]);
    if (!(await deed(this.random, chance.pick(Object.values(this.cast))))) return false;
    await this.refresh();
    return true;
  }

  private senderOf(command: string): MemberApi {
    const { pending, active, combatants } = this.encounter;
    const owner = pending?.member ?? combatants.find(({ id }: Json) => id === active)?.member;
    return this.random.playerOf({ owner: command === 'undo' ? null : owner });
  }

  /** Sends a command that `available` does not list, and says whether it was accepted. */
  private meddle(): Promise<boolean> {
    const { chance, table, game } = this.random;
    const { combatants } = this.encounter;
    const { id, name } = chance.pick<Json>(combatants);
    const trait = chance.pick(Object.keys(game.attributes).sort());
    const adjust = ['adjust', { combatant: name, reason: 'a trap', ...chance.pick(ADJUSTMENTS) }] as const;
    const [command, body] = chance.pick<readonly [string, object]>([
      adjust,
      adjust,
      adjust,
      ['leave', { combatant: combatants.length > 3 ? id : 'nobody' }],
      ['join', { character: chance.pick([this.cast.hero, this.cast.ally]).name }],
      ['join', { character: this.cast.shade.id, count: 2, secret: true }],
      ['act', { trait, difficulty: 'Moderate' }],
      ['act', { action: 'heal', target: id, trait }],
      ['act', { action: chance.pick(['lie-down', 'other']) }],
      ['attack', { target: name, trait }],
      ['attack', { target: this.cast.hero.id, caster: this.cast.ally.id }],
      ['end-turn', { next: name }],
      [
        'harm',
        {
          targets: [{ combatant: id }, { combatant: this.cast.shade.id, share: 0.5 }],
          damage: { total: 7 },
          stun: true,
        },
      ],
      ['harm', { targets: [{ combatant: id }], hazard: 'fire', rounds: 2 }],
      ['act', { action: 'break', object: 'door' }],
      ['join', { character: this.cast.foe.id, copy: true, unseen: true }],
      ...(combatants.some(({ vehicle }: Json) => vehicle) ? vehicleMeddling(this.random, combatants) : []),
    ]);
    return this.send(command === 'act' ? this.senderOf(command) : table.gm, command, body);
  }

  private async send(member: MemberApi, command: string, body: object): Promise<boolean> {
    const { gm } = this.random.table;
    const answer = await this.random.send(member, `${this.path}/${command}`, body);
    if (answer) this.encounter = member === gm ? answer.encounter : await gm.get(this.path);
    return answer !== undefined;
  }
}
