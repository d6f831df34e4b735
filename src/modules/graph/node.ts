import { Field, InterfaceType } from '@nestjs/graphql';

/** The types whose `id` means one thing wherever it is met. */
export const NODE_TYPES = [
  'Campaign',
  'Character',
  'Encounter',
  'LogEntry',
  'Member',
  'Roll',
  'Vehicle',
] as const;

export type NodeType = (typeof NODE_TYPES)[number];

/** The `id` is a `String` and not an `ID`, because that is how these types were released. */
@InterfaceType('Node', {
  description: 'A thing that `node(id:)` finds, and that a cache may keep by its `id`.',
  resolveType: ({ __typename }: { __typename: NodeType }) => __typename,
})
export abstract class NodeView {
  @Field(() => String, { description: 'It is unique among all nodes.' }) id!: string;
}

export const entryId = (campaignId: string, index: number): string => `${campaignId}:${index}`;

/** Gives the index in an id that `entryId` made for this campaign. */
export function indexInEntryId(campaignId: string, id: string): number | undefined {
  const index = Number(/:(\d{1,9})$/.exec(id)?.[1]);
  return index >= 0 && entryId(campaignId, index) === id ? index : undefined;
}
