import { Injectable } from '@nestjs/common';
import type { GraphQLResolveInfo } from 'graphql';
import { Authenticator } from '../../platform/auth/authenticator';
import type { GraphQLContext } from '../../platform/graphql/context';
import { LogReader } from '../../platform/ledger/log-reader';
import { CampaignsRepository } from '../campaigns/campaigns.repository';
import { MembersService } from '../campaigns/members.service';
import { EncounterReader } from '../encounters/encounter-reader';
import { GraphRepository } from './graph.repository';
import { type GraphSources, NodeLoader } from './node-loader';

@Injectable()
export class GraphService implements GraphSources {
  constructor(
    readonly authenticator: Authenticator,
    readonly repository: GraphRepository,
    readonly log: LogReader,
    readonly campaigns: CampaignsRepository,
    readonly members: MembersService,
    readonly encounters: EncounterReader,
  ) {}

  /** Gives the loader that the fields of one query, one mutation or one result of a subscription share. */
  loader(context: GraphQLContext, info: GraphQLResolveInfo): NodeLoader {
    return context.loader(NodeLoader, () => new NodeLoader(this, context, info));
  }
}
