import { type ASTNode, type GraphQLResolveInfo, visit } from 'graphql';

/** Tells whether a field of this name may be selected below the one being resolved. Any fragment counts. */
export const selects = ({ fieldNodes, fragments }: GraphQLResolveInfo, name: string): boolean =>
  hasField([...fieldNodes, ...Object.values(fragments)], name);

/** Tells whether a field of this name may be selected anywhere in the operation. */
export const selectsAnywhere = ({ operation, fragments }: GraphQLResolveInfo, name: string): boolean =>
  hasField([operation, ...Object.values(fragments)], name);

function hasField(nodes: readonly ASTNode[], name: string): boolean {
  const names = new Set<string>();
  for (const node of nodes) {
    visit(node, { Field: (field) => void names.add(field.name.value) });
  }
  return names.has(name);
}
