import { GraphQLScalarType } from 'graphql';

// These scalars pass values through unchanged, so that the same validation as in REST checks them.

export const JsonScalar = new GraphQLScalarType({ name: 'JSON', description: 'Any JSON value.' });

export const DifficultyScalar = new GraphQLScalarType({
  name: 'Difficulty',
  description: 'A whole number, or a name on the ladder such as "Very Easy".',
});
