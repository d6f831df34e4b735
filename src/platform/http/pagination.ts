import type { Type } from '@nestjs/common';
import { Field, ObjectType } from '@nestjs/graphql';
import { Pacer } from '../fairness/pacer';
import { badField, type Problem } from '../problems/problem';
import { DEFAULT_PAGE_SIZE, SERVICE_LIMITS } from '../runtime/limits';
import { Flag, Int, Nested, Params, Text, View } from '../shapes';

@Params()
export class PageParams {
  @Int(`How many to give at most; ${DEFAULT_PAGE_SIZE} by default.`, {
    min: 1,
    max: SERVICE_LIMITS.pageItems,
    optional: true,
    graphqlName: 'first',
  })
  limit?: number;

  @Text('Where the page before this one ended.', { optional: true, graphqlName: 'after' })
  cursor?: string;
}

export const pageSize = (params: PageParams): number => params.limit ?? DEFAULT_PAGE_SIZE;

/** Parses a cursor that is one whole number, or several joined by dots. */
export function cursorNumbers({ cursor }: PageParams, count = 1): number[] {
  if (cursor === undefined) return [];
  const parts = cursor.split('.');
  if (parts.length === count && parts.every((part) => /^\d{1,15}$/.test(part))) return parts.map(Number);
  throw badCursor();
}

export function badCursor(): Problem {
  return badField(
    'bad-cursor',
    '/cursor',
    'The cursor is not one that this list gave. Send its "nextCursor" as it is.',
  );
}

export interface Edge<Item> {
  readonly cursor: string;
  readonly node: Item;
}

/** One page of a list. As JSON it is REST's `{items, nextCursor}`; to GraphQL it is a Relay connection. */
export class Page<Item> {
  private constructor(
    readonly edges: readonly Edge<Item>[],
    private readonly more: boolean,
  ) {}

  /**
   * Makes the views of a page one by one, until it is full in items or in bytes.
   * @param found up to one more than the page holds, which shows that another page follows
   * @param more whether another page is known to follow, whatever `found` shows
   */
  static async view<Found, Item>(
    found: readonly Found[],
    edgeOf: (one: Found) => Edge<Item>,
    params: PageParams,
    more = false,
  ): Promise<Page<Item>> {
    const pacer = new Pacer();
    const edges: Edge<Item>[] = [];
    let bytes = 0;
    for (const one of found.slice(0, pageSize(params))) {
      if (pacer.isDue) await pacer.giveWay();
      const edge = edgeOf(one);
      bytes += Buffer.byteLength(JSON.stringify(edge.node)) + 1;
      if (bytes > SERVICE_LIMITS.pageBytes && edges.length > 0) break;
      edges.push(edge);
    }
    return new Page(edges, more || edges.length < found.length);
  }

  /** Cuts a page from views that are already made. */
  static of<Item>(found: readonly Edge<Item>[], params: PageParams, more = false): Promise<Page<Item>> {
    return Page.view(found, (edge) => edge, params, more);
  }

  /** Cuts a page from a list that is wholly in memory. */
  static from<Item>(items: readonly Item[], params: PageParams): Promise<Page<Item>> {
    const [after = -1] = cursorNumbers(params);
    return Page.of(items.map((node, at) => ({ cursor: String(at), node })).slice(after + 1), params);
  }

  get nodes(): Item[] {
    return this.edges.map((edge) => edge.node);
  }

  get pageInfo(): PageInfo {
    const [startCursor, endCursor] = [this.edges[0]?.cursor ?? null, this.edges.at(-1)?.cursor ?? null];
    return { hasNextPage: this.more, hasPreviousPage: false, startCursor, endCursor };
  }

  toJSON(): { items: Item[]; nextCursor: string | null } {
    return { items: this.nodes, nextCursor: this.more ? this.pageInfo.endCursor : null };
  }
}

@View('PageInfo')
class PageInfo {
  @Flag('Whether another page follows.') hasNextPage!: boolean;
  @Flag('Always false: lists are paged forwards.') hasPreviousPage!: boolean;
  @Text('The first edge’s cursor.', { nullable: true }) startCursor!: string | null;
  @Text('The last edge’s cursor.', { nullable: true }) endCursor!: string | null;
}

/** Declares a view's REST page and its GraphQL connection. Call it once for each view. */
export function listOf(name: string, view: Type): { readonly page: Type; readonly connection: Type } {
  @View(`${name}Page`)
  class RestPage {
    @Nested(() => view, 'This page.', { list: true }) items!: unknown[];
    @Text('Send it as `cursor` for the next page; null on the last.', { nullable: true }) nextCursor!:
      string | null;
  }

  @ObjectType(`${name}Edge`)
  class RelayEdge {
    @Field(() => String) cursor!: string;
    @Field(() => view) node!: unknown;
  }

  @ObjectType(`${name}Connection`)
  class RelayConnection {
    @Field(() => [RelayEdge]) edges!: unknown[];
    @Field(() => [view]) nodes!: unknown[];
    @Field(() => PageInfo) pageInfo!: unknown;
  }

  return { page: RestPage, connection: RelayConnection };
}
