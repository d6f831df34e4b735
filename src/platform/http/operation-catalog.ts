import { type ExecutionContext, Injectable, type Type } from '@nestjs/common';
import { METHOD_METADATA, PARAMTYPES_METADATA, ROUTE_ARGS_METADATA } from '@nestjs/common/constants';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum';
import { DiscoveryService, MetadataScanner, Reflector } from '@nestjs/core';
import type { GraphQLResolveInfo } from 'graphql';
import { fieldNames } from '../shapes/reader';
import { type OperationInfo, OperationMetadata, PublicMetadata } from './operation';

type Handler = () => unknown;

/** The root fields that have no route, each with the operation whose access it shares. */
const GRAPHQL_ONLY = new Map([
  ['currentEncounter', 'encounter'],
  ['node', 'character'],
]);

/** The names that a route's handler reads. Either list is absent where it has no such parameter. */
export interface RouteInput {
  readonly query: readonly string[] | undefined;
  readonly body: readonly string[] | undefined;
  /** The class that it validates its body with, or its query if it takes no body. */
  readonly shape: Type | undefined;
}

/** Reads the `@Operation` of every route. It stops the start if a route declares no access. */
@Injectable()
export class OperationCatalog {
  private readonly byId = new Map<string, OperationInfo>();
  private readonly inputs = new Map<string, RouteInput>();

  constructor(
    private readonly reflector: Reflector,
    discovery: DiscoveryService,
    scanner: MetadataScanner,
  ) {
    for (const { metatype } of discovery.getControllers()) {
      const controller = metatype as Type;
      for (const method of scanner.getAllMethodNames(controller.prototype as object))
        this.add(controller, method);
    }
  }

  /** Finds the operation of a route or of a root field of GraphQL. A `@Public()` route has none. */
  of(context: ExecutionContext): OperationInfo | undefined {
    return context.getType() === 'http'
      ? this.reflector.get<OperationInfo | undefined>(OperationMetadata.KEY, context.getHandler())
      : this.named(context.getArgByIndex<GraphQLResolveInfo>(3).fieldName);
  }

  named(id: string): OperationInfo {
    const operation = this.byId.get(GRAPHQL_ONLY.get(id) ?? id);
    if (operation) return operation;
    throw new Error(`The GraphQL field ${id} declares no access. Give a route's @Operation the id "${id}".`);
  }

  all(): OperationInfo[] {
    return [...this.byId.values()];
  }

  inputOf({ id }: OperationInfo): RouteInput | undefined {
    return this.inputs.get(id);
  }

  inputClassOf(id: string): Type | undefined {
    return this.inputOf(this.named(id))?.shape;
  }

  private add(controller: Type, method: string): void {
    const handler = (controller.prototype as Record<string, Handler>)[method] as Handler;
    const declares = (key: string): boolean => this.reflector.get<unknown>(key, handler) !== undefined;
    const operation = this.reflector.get<OperationInfo | undefined>(OperationMetadata.KEY, handler);
    if (operation) {
      if (this.byId.has(operation.id)) throw new Error(`Two operations are called ${operation.id}.`);
      this.byId.set(operation.id, operation);
      const query = parametersOf(controller, method, RouteParamtypes.QUERY);
      const body = parametersOf(controller, method, RouteParamtypes.BODY);
      const shape = [...body, ...query].find(({ field }) => !field)?.type;
      this.inputs.set(operation.id, { query: namesRead(query), body: namesRead(body), shape });
    } else if (declares(METHOD_METADATA) && !declares(PublicMetadata.KEY)) {
      throw new Error(
        `The route ${controller.name}.${method} declares no access. Give it @Operation, or @Public() if it needs no key.`,
      );
    }
  }
}

interface HandlerParameter {
  /** The one field that it reads. Without one, it reads every field of its type. */
  readonly field: string | undefined;
  readonly type: Type;
}

/** Lists a handler's `@Query()` or `@Body()` parameters, which Nest keys as `kind:position`. */
function parametersOf(controller: Type, method: string, kind: RouteParamtypes): HandlerParameter[] {
  const declared = Reflect.getMetadata(ROUTE_ARGS_METADATA, controller, method) as
    Record<string, { index: number; data?: string }> | undefined;
  const types = Reflect.getMetadata(PARAMTYPES_METADATA, controller.prototype as object, method) as Type[];
  return Object.entries(declared ?? {})
    .filter(([key]) => key.startsWith(`${kind}:`))
    .map(([, { index, data }]) => ({ field: data, type: types[index] as Type }));
}

const namesRead = (parameters: readonly HandlerParameter[]): string[] | undefined =>
  parameters.length === 0 ? undefined : parameters.flatMap(({ field, type }) => field ?? fieldNames(type));
