import {
  defaultFieldResolver,
  getNamedType,
  type GraphQLField,
  type GraphQLSchema,
  isIntrospectionType,
  isLeafType,
  isNonNullType,
  isObjectType,
} from 'graphql';
import { abandoned } from '../auth/request-gate';
import { AnswerBudget } from './answer-budget';
import { noteCommit } from './committed';
import type { GraphQLContext } from './context';

type Field = GraphQLField<unknown, GraphQLContext>;

/** Makes every field spend the answer's budget, and a query's root fields run one after another. */
export function meterSchema(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields()) as Field[]) {
      if (type === schema.getQueryType()) stopWhenAbandoned(field);
      if (type === schema.getMutationType()) {
        noteCommit(field);
        readAfresh(field);
      }
      if (type === schema.getQueryType() || type === schema.getMutationType()) takeTurns(field);
      meter(field, type === schema.getSubscriptionType());
    }
  }
}

/** The first error answers a query at once, and its other fields must not go on without anyone waiting for them. */
function stopWhenAbandoned(field: Field): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = (source, args, context, info) => {
    if (context.isAbandoned()) throw abandoned();
    return resolve(source, args, context, info);
  };
}

function readAfresh(field: Field): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = (source, args, context, info) => {
    context.forgetLoaded();
    return resolve(source, args, context, info);
  };
}

function takeTurns(field: Field): void {
  if (field.extensions.takesOwnTurns) return;
  const { resolve = defaultFieldResolver } = field;
  field.resolve = (source, args, context, info) => context.inTurn(() => resolve(source, args, context, info));
}

function meter(field: Field, startsAnswer: boolean): void {
  const { resolve = defaultFieldResolver } = field;
  const isLeaf = isLeafType(getNamedType(field.type));
  field.resolve = (source, args, context, info) => {
    if (startsAnswer) context.budget = new AnswerBudget();
    const { budget } = context;
    if (budget.refusal) {
      // Each field that may be null would report the error again, so those are only left empty.
      if (isNonNullType(field.type)) throw budget.refusal;
      return null;
    }
    // The field is counted before it is resolved, or any number of links could wait for one batch.
    budget.spend(1, String(info.path.key).length);
    const spend = (value: unknown): unknown => {
      if (budget.refusal && !isNonNullType(field.type)) return null;
      budget.spend(Array.isArray(value) ? value.length : 0, isLeaf ? bytesOf(value) : 0);
      return value;
    };
    const value = resolve(source, args, context, info);
    if (!(value instanceof Promise)) return spend(value);
    budget.noteWait();
    return value.then(spend, (error: unknown) => {
      if (budget.reported.has(error) && !isNonNullType(field.type)) return null;
      budget.reported.add(error);
      throw error;
    });
  };
}

function bytesOf(value: unknown): number {
  if (typeof value === 'string') return Buffer.byteLength(value);
  return typeof value === 'object' && value !== null ? Buffer.byteLength(JSON.stringify(value)) : 0;
}
