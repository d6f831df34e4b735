import { ROLLING_PATHS } from '../../src/client/schema';
import { BUILT_IN_RULESETS } from '../../src/rules/rulesets';
import type { Json } from '../contract/requests';
import type { MemberApi, Table } from '../support/api';
import { Chance } from './chance';
import { housePowers } from './house-powers';

const ROLLING = ROLLING_PATHS.map((path) => new RegExp(`^${path.replace('{id}', '[^/]+')}$`));

/** The games that have templates to make a cast from. */
export const PLAYABLE = BUILT_IN_RULESETS.filter(({ templates = {} }) => Object.keys(templates).length > 0);

export const PARTS = ['hero', 'ally', 'foe', 'shade'] as const;

/** The first player's character, the second player's, a foe with a closed sheet, and a secret foe. */
export type Part = (typeof PARTS)[number];
export type Cast = Record<Part, Json>;

export interface PlayOptions {
  readonly seed: number;
  /** Gives every roll a chosen seed, so that the whole game repeats. The campaign must allow seeds. */
  readonly seededDice?: boolean;
  /** What to change on a new character's sheet. Play names only the traits and gear that it had before. */
  readonly dress?: (part: Part, sheet: Json) => object;
  /** Picks the listed options and powers that play leaves alone. */
  readonly avoids?: (listed: Json) => boolean;
  /** Hears every answer, refusals included. */
  readonly onAnswer?: (member: MemberApi, path: string, text: string) => void;
}

/** A table whose members send requests at random, over HTTP, whether or not the rules allow them. */
export class RandomTable {
  readonly chance: Chance;
  /** The campaign's ruleset. */
  game: Json;
  private casts = 0;

  private constructor(
    readonly table: Table,
    private readonly options: PlayOptions,
  ) {
    this.chance = new Chance(options.seed);
  }

  static async at(table: Table, options: PlayOptions): Promise<RandomTable> {
    const random = new RandomTable(table, options);
    random.game = await table.gm.get('/v1/campaign/ruleset');
    return random;
  }

  /** Gives the answer, or undefined for a refusal. Anything else throws. */
  async send(
    member: MemberApi,
    path: string,
    body: object = {},
    method: 'post' | 'patch' | 'delete' = 'post',
  ) {
    const rolls = method === 'post' && ROLLING.some((pattern) => pattern.test(path));
    const seed = rolls && this.options.seededDice ? String(this.chance.below(1e9)) : undefined;
    const response = await member.send(method, path, method === 'delete' ? undefined : { ...body, seed });
    if (response.status >= 500) throw new Error(`${path} ${JSON.stringify(body)}: ${response.text}`);
    this.options.onAnswer?.(member, path, response.text);
    return response.ok ? response.body : undefined;
  }

  async adopt(houseRules: object): Promise<void> {
    await this.table.gm.patch('/v1/campaign', { houseRules });
    this.game = await this.table.gm.get('/v1/campaign/ruleset');
  }

  /** What play may name from one of the game's lists. */
  listed(list: 'effects' | 'options' | 'powers'): Json[] {
    const items = this.game[list] ?? {};
    return Object.keys(items)
      .sort()
      .flatMap((id) => (this.options.avoids?.(items[id]) ? [] : items[id]));
  }

  /** The listed power of this name, unless play leaves it alone. */
  power(name: string): Json {
    return this.listed('powers').find((power) => power.name === name);
  }

  /** Whoever plays this sheet. */
  playerOf({ owner }: Json): MemberApi {
    const { gm, player, otherPlayer } = this.table;
    return [player, otherPlayer].find(({ id }) => id === owner) ?? gm;
  }

  /** Four new characters from the game's templates. The ally is a caster, and the secret foe a caster or a monster. */
  async cast(): Promise<Cast> {
    const { player, otherPlayer } = this.table;
    const number = ++this.casts;
    return {
      hero: await this.create('hero', `Hero ${number}`, player),
      ally: await this.create('ally', `Ally ${number}`, otherPlayer),
      foe: await this.create('foe', `Foe ${number}`),
      shade: await this.create('shade', `Shade ${number}`),
    };
  }

  private async create(part: Part, name: string, owner?: MemberApi) {
    const { chance, game, table } = this;
    const templates = Object.keys(game.templates).sort();
    const fitting = templates.filter((id) => {
      const { powers, options } = game.templates[id];
      return { hero: true, ally: powers, foe: true, shade: powers ?? options }[part];
    });
    const template = chance.pick(fitting);
    const identity = { name, template, kind: owner ? 'pc' : 'npc', owner: owner?.id, freeform: true };
    const plain = await this.send(table.gm, '/v1/characters', identity);
    if (!plain) throw new Error(`${name} cannot be made from ${template}.`);
    const sheet = await table.gm.patch(`/v1/characters/${plain.id}`, this.talentsFor(plain));
    const changes = this.options.dress?.(part, sheet);
    if (changes) await table.gm.patch(`/v1/characters/${sheet.id}`, changes);
    return sheet;
  }

  /** Adds an option to switch on, since few templates have one, and the powers of the house. */
  private talentsFor({ options, powers }: Json): object {
    const listed = this.listed('options');
    const isHeld = ({ name }: Json) => options.some((held: Json) => held.name === name);
    const fresh = listed.filter((one) => one.switched?.modifiers && !one.choose && !isHeld(one));
    return {
      options: [
        ...options.filter((held: Json) => listed.some(({ name }) => name === held.name)),
        ...(fresh.length > 0 ? [this.chance.pick(fresh).name] : []),
      ],
      powers: [...powers, ...Object.keys(housePowers(this.game)).filter((id) => this.game.powers[id])],
    };
  }
}
