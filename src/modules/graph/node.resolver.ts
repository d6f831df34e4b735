import { Context, Extensions, Info, Query, Resolver } from '@nestjs/graphql';
import type { GraphQLResolveInfo } from 'graphql';
import { GraphQLContext } from '../../platform/graphql/context';
import { IdArg } from '../../platform/graphql/id-arg';
import { GraphService } from './graph.service';
import { indexInEntryId, type NodeType, NodeView } from './node';
import type { NodeLoader } from './node-loader';

const FINDERS: Record<NodeType, (load: NodeLoader, id: string) => Promise<object | undefined>> = {
  Campaign: async (load, id) => (id === load.caller.campaignId ? load.campaign() : undefined),
  async LogEntry(load, id) {
    const index = indexInEntryId(load.caller.campaignId, id);
    return index === undefined ? undefined : (await load.entries.load(index))?.view;
  },
  Roll: (load, id) => load.roll(id),
  Character: async (load, id) => (await load.sheets.load(id))?.character,
  Vehicle: async (load, id) => (await load.sheets.load(id))?.vehicle,
  Member: (load, id) => load.members.load(id),
  Encounter: (load, id) => load.encounters.load(id),
};

@Resolver()
export class NodeResolver {
  constructor(private readonly graph: GraphService) {}

  @Query(() => NodeView, {
    nullable: true,
    description:
      'Find a campaign, member, character, vehicle, encounter, roll or log entry by its `id`. Like every link, it shows what the thing’s own query would show you now, and is null where that would refuse.',
  })
  // Its loads take turns of their own, and would wait for ever behind one that the field held.
  @Extensions({ takesOwnTurns: true })
  async node(
    @IdArg() id: string,
    @Context() context: GraphQLContext,
    @Info() info: GraphQLResolveInfo,
  ): Promise<object | null> {
    const load = this.graph.loader(context, info);
    for (const [__typename, find] of Object.entries(FINDERS)) {
      const found = await find(load, id);
      if (found) return { ...found, __typename };
    }
    return null;
  }
}
