import { GraphQLScalarType } from 'graphql';

// Both pass values through as they are. The same validation as for REST then checks them.

export const JsonScalar = new GraphQLScalarType({ name: 'JSON', description: 'Any JSON value.' });

export const DifficultyScalar = new GraphQLScalarType({
  name: 'Difficulty',
  description: 'A whole number, or a name on the ladder such as "Very Easy".',
});
