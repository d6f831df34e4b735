import {
  assertObjectType,
  GraphQLBoolean,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLSchema,
  GraphQLString,
} from 'graphql';
import { wrongKey } from '../../platform/auth/identity';
import { addField } from '../../platform/graphql/edit-schema';
import type { EntryView } from '../audit/entry.dto';
import { EntryChanges } from './entry-changes';
import type { GraphService } from './graph.service';
import { entryId } from './node';

const TEXT = new GraphQLNonNull(GraphQLString);

/** Gives `LogEntry` an id, and the fields that let a subscription keep a cache right. */
export function addChanges(schema: GraphQLSchema, graph: GraphService): void {
  const one = (name: string): GraphQLObjectType => assertObjectType(schema.getType(name));
  const many = (type: GraphQLObjectType) => new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(type)));
  const logEntry = one('LogEntry');
  const removed = new GraphQLObjectType({
    name: 'RemovedNode',
    description: 'A node that was deleted, or that you may no longer see.',
    fields: {
      type: { type: TEXT, description: 'The `__typename` that it had.' },
      id: { type: TEXT, description: 'The `id` that it had.' },
    },
  });

  addField<EntryView>(logEntry, 'id', {
    type: TEXT,
    description: 'Its id as a `Node`. Requests name an entry by its `index`.',
    resolve: ({ index }, _args, context, info) =>
      entryId(graph.loader(context, info).caller.campaignId, index),
  });

  const add = (
    name: string,
    type: GraphQLOutputType,
    description: string,
    read: (changes: EntryChanges) => Promise<unknown>,
  ): void =>
    addField<EntryView>(logEntry, name, {
      type,
      description,
      async resolve({ index }, _args, context, info) {
        const load = graph.loader(context, info);
        const entry = await load.entries.load(index);
        // The campaign was deleted meanwhile.
        if (!entry) throw wrongKey();
        return load.once(`${name} of ${index}`, () => read(new EntryChanges(load, entry)));
      },
    });

  add(
    'characters',
    many(one('Character')),
    'The characters that it changed and that you may see, as they are now. A hidden entry gives one only until a later entry changes it.',
    async (changes) => (await changes.sheets()).flatMap(({ character }) => character ?? []),
  );
  add(
    'vehicles',
    many(one('Vehicle')),
    'The vehicles that it changed, on the same terms as `characters`.',
    async (changes) => (await changes.sheets()).flatMap(({ vehicle }) => vehicle ?? []),
  );
  add(
    'encounter',
    one('Encounter'),
    'The first of `encounters`: its own, or else the running one if it may have changed that.',
    (changes) => changes.encounter(),
  );
  add(
    'encounters',
    many(one('Encounter')),
    'Its own encounter, and each unfinished one that it may have changed, as they are now. A hidden entry gives every unfinished one. An ended encounter is not sent again when one of its sheets changes.',
    (changes) => changes.encounters(),
  );
  add('members', many(one('Member')), 'The members that it changed, as they are now.', (changes) =>
    changes.members(),
  );
  add('campaign', one('Campaign'), 'The campaign as it is now, if the entry changed it.', (changes) =>
    changes.campaign(),
  );
  add('entries', many(logEntry), 'The earlier entries that it revealed, undid or amended.', (changes) =>
    changes.entries(),
  );
  add(
    'removed',
    many(removed),
    'What it deleted or took out of your sight, if you could see that before.',
    (changes) => changes.removed(),
  );
  add(
    'refetch',
    new GraphQLNonNull(GraphQLBoolean),
    'Whether queries should be sent again, because it changed what a list holds, which encounter is current, the rules or your role.',
    (changes) => changes.refetch(),
  );
}
