import { applyDecorators, type Type } from '@nestjs/common';
import { ArgsType, CLASS_TYPE_METADATA, InputType, ObjectType } from '@nestjs/graphql';
import { ApiSchema } from '@nestjs/swagger';
import { documentOptionalFields } from './field';

const OptionalFields: ClassDecorator = (target) => documentOptionalFields(target as unknown as Type);

/** Declares the class of an answer, under one name in OpenAPI and in GraphQL. */
export const View = (name: string, description?: string): ClassDecorator =>
  applyDecorators(ObjectType(name, { description }), ApiSchema({ name, description }));

/** Declares the class of a request body, or of a part of one. The class is also a GraphQL input. */
export const Input = (name: string, description?: string): ClassDecorator =>
  applyDecorators(OptionalFields, InputType(name, { description }), ApiSchema({ name, description }));

/** Declares the class of a query string. The class is also the arguments of a GraphQL field. */
export const Params = (): ClassDecorator => applyDecorators(OptionalFields, ArgsType());

/** Tells whether a class has `@Params` or Nest's own `@ArgsType`. */
export const isArgsType = (shape: Type): boolean =>
  Reflect.getOwnMetadata(CLASS_TYPE_METADATA, shape) === 'args';
