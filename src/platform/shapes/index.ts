export { Input, Params, View } from './classes';
export { Decimal, DifficultyField, Flag, Instant, Int, Json, Name, Nested, OneOf, Text } from './fields';
export { JsonScalar } from './scalars';
