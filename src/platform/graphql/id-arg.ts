import { Args, ID } from '@nestjs/graphql';

/** The twin of a route's `{id}`. It takes whatever that takes, a name included. */
export const IdArg = (name = 'id'): ParameterDecorator => Args(name, { type: () => ID });
