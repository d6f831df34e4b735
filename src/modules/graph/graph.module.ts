import { Global, Module } from '@nestjs/common';
import { SchemaExtension } from '../../platform/graphql/edit-schema';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { EncountersModule } from '../encounters/encounters.module';
import { GraphRepository } from './graph.repository';
import { GraphService } from './graph.service';
import { LinksExtension } from './links.extension';
import { NodeResolver } from './node.resolver';

/** Joins the views of the other modules into a graph. It is global so that the GraphQL driver finds its extension. */
@Global()
@Module({
  imports: [CampaignsModule, EncountersModule],
  providers: [
    GraphRepository,
    GraphService,
    NodeResolver,
    { provide: SchemaExtension, useClass: LinksExtension },
  ],
  exports: [SchemaExtension],
})
export class GraphModule {}
