import {
  getNamedType,
  getNullableType,
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLInputField,
  type GraphQLInputType,
  type GraphQLOutputType,
  type GraphQLSchema,
  isInputObjectType,
} from 'graphql';
import { badField } from '../problems/problem';
import { choicesOf } from '../shapes/choices';
import { addField, rebuilt, rewrapped, viewTypes } from './edit-schema';
import { EnumTypes } from './enum-types';

type InputValue = GraphQLArgument | GraphQLInputField;
type Values = Record<string, unknown>;

const SUFFIX = 'Enum';

/** Adds `kindEnum` beside every `kind` that `OneOf` declared, in answers, inputs and arguments. */
export function addEnums(schema: GraphQLSchema): GraphQLSchema {
  const enums = new EnumTypes();

  for (const type of viewTypes(schema)) {
    for (const field of Object.values(type.getFields())) {
      const values = choicesOf(field);
      if (!values) continue;
      addField<Values>(type, field.name + SUFFIX, {
        type: rewrapped(field.type, enums.of(values, type.name, field.name)) as GraphQLOutputType,
        description: withoutValues(field),
        resolve: (source) => source[field.name],
      });
      field.deprecationReason ??= `Use \`${field.name}${SUFFIX}\`.`;
    }
  }

  for (const type of Object.values(schema.getTypeMap()).filter(isInputObjectType)) {
    const fields = type.getFields();
    for (const twin of inputTwins(Object.values(fields), type.name, enums)) fields[twin.name] = twin;
  }

  for (const root of [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()]) {
    for (const field of Object.values(root?.getFields() ?? {})) {
      field.args = [...field.args, ...inputTwins(field.args, field.name, enums)];
      field.resolve &&= readingEnums(field, field.resolve);
      field.subscribe &&= readingEnums(field, field.subscribe);
    }
  }
  return rebuilt(schema);
}

const withoutValues = ({ description }: { readonly description?: string | null }): string | undefined =>
  description?.slice(0, description.lastIndexOf(' One of `'));

/**
 * Either of the pair may be sent, so GraphQL requires neither, and validation asks for one that is missing. The string is
 * not deprecated, because introspection would then leave it out, and tools would refuse the queries that use it.
 */
function inputTwins<Value extends InputValue>(
  inputs: readonly Value[],
  owner: string,
  enums: EnumTypes,
): Value[] {
  return inputs.flatMap((input) => {
    const values = choicesOf(input);
    if (!values) return [];
    input.type = getNullableType(input.type);
    return {
      ...input,
      name: input.name + SUFFIX,
      type: rewrapped(input.type, enums.of(values, owner, input.name)) as GraphQLInputType,
      description: `In place of \`${input.name}\`. ${withoutValues(input) ?? ''}`,
    };
  });
}

function readingEnums(
  { args }: GraphQLField<unknown, unknown>,
  resolve: GraphQLFieldResolver<unknown, unknown>,
): GraphQLFieldResolver<unknown, unknown> {
  const declared = Object.fromEntries(args.map((argument) => [argument.name, argument]));
  return (source, given: Values, context, info) => {
    moveEnums(given, declared, '');
    return resolve(source, given, context, info);
  };
}

/** Moves each enum's value to the string beside it, so that the rest of the service knows only one of the two. */
function moveEnums(given: Values, declared: Readonly<Record<string, InputValue>>, pointer: string): void {
  for (const [name, value] of Object.entries(given)) {
    const type = getNamedType(declared[name]?.type);
    if (isInputObjectType(type) && value) {
      // As in validation, a pointer starts inside `input`.
      const inner = pointer === '' && name === 'input' ? '' : `${pointer}/${name}`;
      if (!Array.isArray(value)) moveEnums(value as Values, type.getFields(), inner);
      else (value as Values[]).forEach((item, at) => moveEnums(item, type.getFields(), `${inner}/${at}`));
    } else if (name.endsWith(SUFFIX)) {
      const plain = name.slice(0, -SUFFIX.length);
      if (value !== null && (given[plain] ?? null) !== null)
        throw badField('invalid-request', `${pointer}/${name}`, `Send "${plain}" or "${name}", not both.`);
      if (value !== null) given[plain] = value;
      Reflect.deleteProperty(given, name);
    }
  }
}
