/** The part of OpenAPI 3.0's schemas that events need. */
export interface ValueSchema {
  readonly $ref?: string;
  readonly type?: 'string' | 'number' | 'boolean' | 'array' | 'object';
  /** Names an event, or a set of values. */
  readonly title?: string;
  readonly description?: string;
  readonly nullable?: boolean;
  readonly enum?: readonly (string | null)[];
  readonly items?: ValueSchema;
  readonly properties?: Readonly<Record<string, ValueSchema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: ValueSchema | true;
  /** Wraps a reference that has a description, or may be null. */
  readonly allOf?: readonly [ValueSchema];
  readonly anyOf?: readonly ValueSchema[];
}

export interface EventSchema extends ValueSchema {
  readonly title: string;
  readonly properties: Readonly<Record<string, ValueSchema>>;
}

export const TYPED_EVENT = {
  name: 'TypedEvent',
  description:
    'Something that happened. Later releases add types and fields, so pass over those that you do not know. ' +
    'A hidden entry’s events have the same types, with secret fields null or left out. ' +
    'A rating is counted in pips, three to a die or a die size: `4D+2` is 14, and `d8` is 9. ' +
    'A fight’s working state, as in `combatant-changed`, has no fixed fields, so read the encounter instead.',
};
