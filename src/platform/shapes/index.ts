export { Input, Params, View } from './classes';
export {
  Decimal,
  DifficultyField,
  Flag,
  Instant,
  Int,
  Json,
  Name,
  NamedNested,
  NameOrNested,
  NameOrNumber,
  Nested,
  OneOf,
  Text,
} from './fields';
export { JsonScalar } from './scalars';
