import { Args, ID } from '@nestjs/graphql';

/** Declares the argument that matches a route's `{id}`. Like that parameter, it also takes a name. */
export const IdArg = (name = 'id'): ParameterDecorator => Args(name, { type: () => ID });
