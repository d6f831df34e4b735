import { ArgsType, InputType, ObjectType } from '@nestjs/graphql';
import { ApiSchema } from '@nestjs/swagger';

const all =
  (...decorators: ClassDecorator[]): ClassDecorator =>
  (target) => {
    for (const decorate of decorators) decorate(target);
  };

/** What an answer shows, under one name in OpenAPI and in GraphQL. */
export const View = (name: string, description?: string): ClassDecorator =>
  all(ObjectType(name, { description }), ApiSchema({ name, description }));

/** A request body, or a part of one, which is also a GraphQL input. */
export const Input = (name: string, description?: string): ClassDecorator =>
  all(InputType(name, { description }), ApiSchema({ name, description }));

const params = new WeakSet<object>();

/** A query string, which is also the arguments of a GraphQL field. */
export const Params = (): ClassDecorator => all(ArgsType(), (target) => void params.add(target));

export const isParams = (shape: object): boolean => params.has(shape);
