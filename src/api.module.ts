import { Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE, DiscoveryModule } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import type { GraphQLSchema } from 'graphql';
import { AuthGuard } from './platform/auth/auth.guard';
import { ConditionsGuard } from './platform/auth/conditions.guard';
import { RequestGate } from './platform/auth/request-gate';
import { Database } from './platform/database/database';
import { withTypedEvents } from './platform/event-types/typed-events';
import { completeSchema } from './platform/graphql/complete-schema';
import { ApolloDriver } from './platform/graphql/driver';
import { OperationCatalog } from './platform/http/operation-catalog';
import { UnreadInputGuard } from './platform/http/unread-input.guard';
import { resolveMetadata } from './platform/metadata/resolve-metadata';
import { ProblemFilter } from './platform/problems/problem.filter';
import { ShapePipe } from './platform/shapes/shape.pipe';

@Module({
  imports: [DiscoveryModule],
  providers: [OperationCatalog, RequestGate],
  exports: [OperationCatalog, RequestGate],
})
class OperationsModule {}

/**
 * Serves GraphQL, and sends each request of both APIs through the same gate, guards, pipe and filter. There is no global
 * interceptor, because Nest's machinery for one costs more than rolling and hashing do.
 */
@Module({
  imports: [
    OperationsModule,
    GraphQLModule.forRootAsync({
      driver: ApolloDriver,
      imports: [OperationsModule],
      inject: [OperationCatalog, Database],
      useFactory: (operations: OperationCatalog, database: Database) => ({
        autoSchemaFile: true,
        transformSchema: (schema: GraphQLSchema) =>
          withTypedEvents(completeSchema(resolveMetadata(schema, database), operations)),
      }),
    }),
  ],
  providers: [
    { provide: APP_GUARD, useClass: AuthGuard },
    { provide: APP_GUARD, useClass: UnreadInputGuard },
    { provide: APP_GUARD, useClass: ConditionsGuard },
    { provide: APP_PIPE, useClass: ShapePipe },
    { provide: APP_FILTER, useClass: ProblemFilter },
  ],
})
export class ApiModule {}
