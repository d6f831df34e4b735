import {
  type DocumentNode,
  type FieldNode,
  Kind,
  OperationTypeNode,
  parse,
  type SelectionSetNode,
  valueFromASTUntyped,
  type ValueNode,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { SMALL_BODY_BYTES } from '../auth/request-gate';
import { Problem } from '../problems/problem';
import { DEFAULT_PAGE_SIZE, SERVICE_LIMITS } from '../runtime/limits';

/** Validation compares each pair of fields that share a name, so their number is bounded before it starts. */
const MAX_FIELDS = 1000;
const MAX_NESTING = 64;
const MAX_FIELDS_OF_COMMAND = 100;

const LINK = /^node$|Nodes?$/;

const parsed = new LRUCache<string, DocumentNode>({
  maxSize: 100_000,
  sizeCalculation: (_document, query) => query.length + 100,
});

const tooComplex = (detail: string): Problem => new Problem(400, 'query-too-complex', detail);

/**
 * Refuses a query that is too deep, too wide or too costly. Throws a `GraphQLError` for one that does not parse.
 * @returns the name of its mutation, if it is just one and asks for no more than that mutation's route would answer
 */
export function checkQuery(query: string, variables: unknown): string | undefined {
  const document = parsed.get(query) ?? parseBounded(query);
  const counter = new CostCounter(document, variables);
  for (const definition of document.definitions) {
    if (definition.kind === Kind.OPERATION_DEFINITION)
      counter.selections(definition.selectionSet, 1, 1, DEFAULT_PAGE_SIZE);
  }
  // Unused fragments count too, because GraphQL validates them.
  counter.unusedFragments();

  const [operation, ...others] = document.definitions.filter((one) => one.kind === Kind.OPERATION_DEFINITION);
  if (operation?.operation !== OperationTypeNode.MUTATION || others.length > 0 || !counter.isSmall)
    return undefined;
  const [root, ...more] = operation.selectionSet.selections;
  return root?.kind === Kind.FIELD && more.length === 0 ? root.name.value : undefined;
}

function parseBounded(query: string): DocumentNode {
  try {
    const document = parse(query, { noLocation: true, maxLexicalTokens: SERVICE_LIMITS.graphqlTokens });
    parsed.set(query, document);
    return document;
  } catch (error) {
    if (error instanceof RangeError)
      throw tooComplex(`A query may be ${SERVICE_LIMITS.graphqlDepth} levels deep at most.`);
    if (String(error).includes('Parsing aborted'))
      throw tooComplex(
        `A query may have ${SERVICE_LIMITS.graphqlTokens} tokens at most. Send large input as variables.`,
      );
    throw error;
  }
}

class CostCounter {
  private readonly fragments = new Map<string, SelectionSetNode>();
  private readonly unused = new Set<SelectionSetNode>();
  private readonly defaults = new Map<string, ValueNode>();
  private readonly variableSizes = new Map<string, number>();
  private inputSize = 0;
  /** Counts the pages and links, each of which may read the database. */
  private reads = 0;
  private fields = 0;
  private aliases = 0;
  private cost = 0;
  private nesting = 0;

  constructor(
    document: DocumentNode,
    private readonly variables: unknown,
  ) {
    for (const definition of document.definitions) {
      if (definition.kind === Kind.FRAGMENT_DEFINITION) {
        this.fragments.set(definition.name.value, definition.selectionSet);
        this.unused.add(definition.selectionSet);
      }
      if (definition.kind !== Kind.OPERATION_DEFINITION) continue;
      for (const { variable, defaultValue } of definition.variableDefinitions ?? []) {
        if (defaultValue) this.defaults.set(variable.name.value, defaultValue);
      }
    }
  }

  get isSmall(): boolean {
    return (
      this.fields <= MAX_FIELDS_OF_COMMAND &&
      this.aliases === 0 &&
      this.reads === 0 &&
      this.inputSize <= SMALL_BODY_BYTES
    );
  }

  unusedFragments(): void {
    for (const set of this.unused) this.selections(set, 1, 1, 1);
  }

  /**
   * @param times how often these fields may be resolved
   * @param pageSize how many items a `nodes` or `edges` field among them would hold
   */
  selections(set: SelectionSetNode, depth: number, times: number, pageSize: number): void {
    this.unused.delete(set);
    if (++this.nesting > MAX_NESTING)
      throw tooComplex('The query or its fragments are nested too deeply, or in a circle.');
    for (const selection of set.selections) {
      if (++this.fields > MAX_FIELDS) throw tooComplex(`A query may select ${MAX_FIELDS} fields at most.`);
      if (selection.kind === Kind.FIELD) this.field(selection, depth, times, pageSize);
      else {
        const inner =
          selection.kind === Kind.INLINE_FRAGMENT
            ? selection.selectionSet
            : this.fragments.get(selection.name.value);
        if (inner) this.selections(inner, depth, times, pageSize);
      }
    }
    this.nesting--;
  }

  private field(field: FieldNode, depth: number, times: number, pageSize: number): void {
    const name = field.name.value;
    if (depth > SERVICE_LIMITS.graphqlDepth)
      throw tooComplex(`A query may be ${SERVICE_LIMITS.graphqlDepth} levels deep at most.`);
    if (field.alias && ++this.aliases > SERVICE_LIMITS.graphqlAliases)
      throw tooComplex(`A query may have ${SERVICE_LIMITS.graphqlAliases} aliases at most.`);
    // `__schema` has a fixed cost, because it answers with a few thousand values.
    this.cost += name === '__schema' ? SERVICE_LIMITS.graphqlCost / 4 : times;
    if (this.cost > SERVICE_LIMITS.graphqlCost) {
      throw tooComplex(
        `The query could resolve over ${SERVICE_LIMITS.graphqlCost} fields. Ask for fewer, or give each list a smaller "first".`,
      );
    }
    this.countInput(field);
    if (!field.selectionSet) return;
    const isPage = ['nodes', 'edges', 'pageInfo'].includes(name);
    if (isPage || LINK.test(name)) this.reads++;
    const each = isPage && name !== 'pageInfo' ? pageSize : 1;
    // The standard introspection query unwraps types far deeper than any question about a game.
    this.selections(
      field.selectionSet,
      name === 'ofType' ? depth : depth + 1,
      times * each,
      this.first(field),
    );
  }

  /** A variable is sent once, but it is validated and worked on at every place that uses it. */
  private countInput({ arguments: given = [] }: FieldNode): void {
    const size = given.reduce((sum, { value }) => sum + this.sizeOf(value), 0);
    this.inputSize += size;
    if (size <= SERVICE_LIMITS.bodyBytes && this.inputSize <= SERVICE_LIMITS.graphqlInputBytes) return;
    throw tooComplex(
      `A field’s arguments may take ${SERVICE_LIMITS.bodyBytes} bytes, and a query’s ${SERVICE_LIMITS.graphqlInputBytes}, counting a variable each time that it is used.`,
    );
  }

  private sizeOf(value: ValueNode): number {
    if (value.kind === Kind.LIST) return value.values.reduce((sum, item) => sum + this.sizeOf(item), 1);
    if (value.kind === Kind.OBJECT)
      return value.fields.reduce(
        (sum, { name, value: item }) => sum + name.value.length + this.sizeOf(item),
        1,
      );
    if (value.kind !== Kind.VARIABLE) return value.kind === Kind.NULL ? 1 : String(value.value).length;
    const name = value.name.value;
    const size = this.variableSizes.get(name) ?? JSON.stringify(this.valueOf(value) ?? null).length;
    this.variableSizes.set(name, size);
    return size;
  }

  private valueOf(value: ValueNode | undefined): unknown {
    if (value?.kind !== Kind.VARIABLE) return value && valueFromASTUntyped(value);
    const given = this.variables as Record<string, unknown> | null | undefined;
    const name = value.name.value;
    return given && Object.hasOwn(given, name) ? given[name] : this.valueOf(this.defaults.get(name));
  }

  private first(field: FieldNode): number {
    const first = this.valueOf(field.arguments?.find((argument) => argument.name.value === 'first')?.value);
    return typeof first === 'number'
      ? Math.min(Math.max(first, 1), SERVICE_LIMITS.pageItems)
      : DEFAULT_PAGE_SIZE;
  }
}
