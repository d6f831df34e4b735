import { ROLLING_PATHS } from '../../src/client/schema';
import type { Json } from '../contract/requests';
import type { MemberApi, Table } from '../support/api';
import { Chance } from './chance';

const ROLLING = ROLLING_PATHS.map((path) => new RegExp(`^${path.replace('{id}', '[^/]+')}$`));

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
  async send(member: MemberApi, path: string, body: object = {}, method: 'post' | 'patch' = 'post') {
    const rolls = method === 'post' && ROLLING.some((pattern) => pattern.test(path));
    const seed = rolls && this.options.seededDice ? String(this.chance.below(1e9)) : undefined;
    const response = await member.send(method, path, { ...body, seed });
    if (response.status >= 500) throw new Error(`${path} ${JSON.stringify(body)}: ${response.text}`);
    this.options.onAnswer?.(member, path, response.text);
    return response.ok ? response.body : undefined;
  }

  async adopt(houseRules: object): Promise<void> {
    await this.table.gm.patch('/v1/campaign', { houseRules });
    this.game = await this.table.gm.get('/v1/campaign/ruleset');
  }

  /** Whoever plays this sheet. */
  playerOf({ owner }: Json): MemberApi {
    const { gm, player, otherPlayer } = this.table;
    return [player, otherPlayer].find(({ id }) => id === owner) ?? gm;
  }

  /** Four new characters from the game's templates. */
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
    const casters = templates.filter((id) => game.templates[id].vocation);
    const template = chance.pick(part === 'ally' && casters.length > 0 ? casters : templates);
    const identity = { name, template, kind: owner ? 'pc' : 'npc', owner: owner?.id, freeform: true };
    const sheet = await this.send(table.gm, '/v1/characters', identity);
    if (!sheet) throw new Error(`${name} cannot be made from ${template}.`);
    const changes = this.options.dress?.(part, sheet);
    if (changes) await table.gm.patch(`/v1/characters/${sheet.id}`, changes);
    return sheet;
  }
}
