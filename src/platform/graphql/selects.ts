import { type GraphQLResolveInfo, visit } from 'graphql';

/** Tells whether a field of this name may be selected below the one being resolved. Any fragment counts. */
export function selects({ fieldNodes, fragments }: GraphQLResolveInfo, name: string): boolean {
  const names = new Set<string>();
  for (const node of [...fieldNodes, ...Object.values(fragments)]) {
    visit(node, { Field: (field) => void names.add(field.name.value) });
  }
  return names.has(name);
}
