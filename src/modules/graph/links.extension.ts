import { Injectable } from '@nestjs/common';
import {
  assertInterfaceType,
  assertObjectType,
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  type GraphQLInterfaceType,
  GraphQLInt,
  GraphQLList,
  GraphQLNonNull,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  GraphQLString,
  isLeafType,
  isListType,
} from 'graphql';
import { addField, rebuilt, SchemaExtension, viewTypes } from '../../platform/graphql/edit-schema';
import { builtInRuleset } from '../../rules/rulesets';
import type { CharacterView } from '../characters/character.view';
import type { EncounterView } from '../encounters/encounter.view';
import { addChanges } from './change-fields';
import { GraphService } from './graph.service';
import { IDS_THAT_STAY, LINKS, type LinkTarget, NAMED_LINKS, WIDER_TYPES } from './links';
import { NODE_TYPES } from './node';
import { type NodeLoader, present } from './node-loader';

type Path = GraphQLResolveInfo['path'];
type Source = Readonly<Record<string, unknown>>;
type Id = string | number;

/** Where a link is followed from. */
interface Origin {
  readonly load: NodeLoader;
  readonly source: Source;
  readonly path: Path;
}

/** A combatant's id means nothing without its encounter. These types are one, or name one for the fields inside them. */
const SCOPES: Readonly<Record<string, (source: Source) => unknown>> = {
  Encounter: (encounter) => encounter,
  AttackOdds: ({ encounter }) => encounter,
};

/** Holds the encounter, or its id, at each place of an answer that has one. */
const scopeAt = new WeakMap<Path, unknown>();

async function encounterAround({ load, source, path }: Origin): Promise<EncounterView | undefined> {
  let scope = source.encounter;
  for (let at: Path | undefined = path; at && !scope; at = at.prev) scope = scopeAt.get(at);
  return typeof scope === 'string' ? load.encounters.load(scope) : (scope as EncounterView | undefined);
}

const FOLLOW: Record<LinkTarget, (id: Id, origin: Origin) => unknown> = {
  Character: async (id, { load }) => (await load.sheets.load(String(id)))?.character,
  Vehicle: async (id, { load }) => (await load.sheets.load(String(id)))?.vehicle,
  Member: (id, { load }) => load.members.load(String(id)),
  Encounter: (id, { load }) => load.encounters.load(String(id)),
  Roll: (id, { load }) => load.roll(String(id)),
  LogEntry: async (index, { load }) => (await load.entries.load(Number(index)))?.view,
  Combatant: async (id, origin) => (await encounterAround(origin))?.combatants.find((one) => one.id === id),
  Gear: (id, { source }) => (source as Partial<CharacterView>).gear?.find((item) => item.id === id),
  RulesetSummary: (id) => builtInRuleset(String(id)),
};

/** What someone without a key can ask for directly. */
const OPEN_TO_ANYONE: readonly LinkTarget[] = ['Roll', 'RulesetSummary'];

/** Adds the `Node` interface, the links of `links.ts` and an entry's changes to the schema. */
@Injectable()
export class LinksExtension implements SchemaExtension {
  constructor(private readonly graph: GraphService) {}

  extend(schema: GraphQLSchema): GraphQLSchema {
    const typeNamed = (name: string): GraphQLObjectType => assertObjectType(schema.getType(name));

    for (const type of viewTypes(schema)) {
      for (const field of Object.values(type.getFields())) {
        const own = `${type.name}.${field.name}`;
        const to = LINKS[own in LINKS ? own : field.name];
        if (!to || getNamedType(field.type) !== (to === 'LogEntry' ? GraphQLInt : GraphQLString)) continue;
        const link = field.name + (isListType(getNullableType(field.type)) ? 'Nodes' : 'Node');
        this.addLink(type, link, field.name, typeNamed(to));
        // An event's ids say what happened, even when the things are gone.
        if (!IDS_THAT_STAY.includes(to) && !type.name.includes('Event'))
          field.deprecationReason ??= `Use \`${link}\`.`;
      }
    }
    for (const [type, link, id, to] of NAMED_LINKS) this.addLink(typeNamed(type), link, id, typeNamed(to));
    for (const [type, node] of Object.entries(WIDER_TYPES)) {
      addField(typeNamed(type), 'node', {
        type: new GraphQLNonNull(typeNamed(node)),
        description: `The same as a \`${node}\`, for a cache.`,
        resolve: (source) => source,
      });
    }
    addChanges(schema, this.graph);
    for (const [type, scopeOf] of Object.entries(SCOPES)) noteScope(typeNamed(type), scopeOf);

    const node = assertInterfaceType(schema.getType('Node'));
    for (const type of NODE_TYPES) (typeNamed(type).getInterfaces() as GraphQLInterfaceType[]).push(node);
    return rebuilt(schema);
  }

  private addLink(type: GraphQLObjectType, link: string, idField: string, target: GraphQLObjectType): void {
    const to = target.name as LinkTarget;
    const isList = link.endsWith('Nodes');
    addField<Source>(type, link, {
      type: isList ? new GraphQLList(new GraphQLNonNull(target)) : target,
      description: isList
        ? `What \`${idField}\` stands for, less any that is gone or hidden from you.`
        : `The \`${to}\` that \`${idField}\` stands for. Null if there is none, or it is hidden from you.`,
      resolve: (source, _args, context, info) => {
        const ids = source[idField] as Id | Id[] | null | undefined;
        if (ids === null || ids === undefined) return null;
        const load = this.graph.loader(context, info);
        if (!load.isMember && !OPEN_TO_ANYONE.includes(to)) return null;
        const follow = (id: Id): unknown => FOLLOW[to](id, { load, source, path: info.path });
        return Array.isArray(ids) ? present(ids.map((id) => Promise.resolve(follow(id)))) : follow(ids);
      },
    });
  }
}

function noteScope(type: GraphQLObjectType, scopeOf: (source: Source) => unknown): void {
  for (const field of Object.values(type.getFields())) {
    if (isLeafType(getNamedType(field.type))) continue;
    const { resolve = defaultFieldResolver } = field;
    field.resolve = (source: Source, args, context, info) => {
      scopeAt.set(info.path, scopeOf(source));
      return resolve(source, args, context, info);
    };
  }
}
