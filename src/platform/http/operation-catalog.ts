import { type ExecutionContext, Injectable, type Type } from '@nestjs/common';
import { METHOD_METADATA } from '@nestjs/common/constants';
import { DiscoveryService, MetadataScanner, Reflector } from '@nestjs/core';
import type { GraphQLResolveInfo } from 'graphql';
import { type OperationInfo, OperationMetadata, PublicMetadata } from './operation';

type Handler = () => unknown;

/** Reads the `@Operation` of every route. It stops the start if a route declares no access. */
@Injectable()
export class OperationCatalog {
  private readonly byId = new Map<string, OperationInfo>();

  constructor(
    private readonly reflector: Reflector,
    discovery: DiscoveryService,
    scanner: MetadataScanner,
  ) {
    for (const { metatype } of discovery.getControllers()) {
      const controller = metatype as Type;
      const handlers = controller.prototype as Record<string, Handler>;
      for (const method of scanner.getAllMethodNames(handlers))
        this.add(`${controller.name}.${method}`, handlers[method] as Handler);
    }
  }

  /** Finds the operation of a route or of a root field of GraphQL. A `@Public()` route has none. */
  of(context: ExecutionContext): OperationInfo | undefined {
    return context.getType() === 'http'
      ? this.reflector.get<OperationInfo | undefined>(OperationMetadata.KEY, context.getHandler())
      : this.named(context.getArgByIndex<GraphQLResolveInfo>(3).fieldName);
  }

  named(id: string): OperationInfo {
    const operation = this.byId.get(id);
    if (operation) return operation;
    throw new Error(`The GraphQL field ${id} declares no access. Give a route's @Operation the id "${id}".`);
  }

  private add(route: string, handler: Handler): void {
    const declares = (key: string): boolean => this.reflector.get<unknown>(key, handler) !== undefined;
    const operation = this.reflector.get<OperationInfo | undefined>(OperationMetadata.KEY, handler);
    if (operation) {
      if (this.byId.has(operation.id)) throw new Error(`Two operations are called ${operation.id}.`);
      this.byId.set(operation.id, operation);
    } else if (declares(METHOD_METADATA) && !declares(PublicMetadata.KEY)) {
      throw new Error(
        `The route ${route} declares no access. Give it @Operation, or @Public() if it needs no key.`,
      );
    }
  }
}
