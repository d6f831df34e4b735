import ts from 'typescript';
import { code, page } from './markdown.mjs';

const ENTRY = 'src/client/index.ts';

export function pages() {
  const program = ts.createProgram([ENTRY], { strict: true, types: [], lib: ['lib.es2024.d.ts'] });
  const checker = program.getTypeChecker();
  const docOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker));
  const isPublic = ({ valueDeclaration }) =>
    !valueDeclaration || !(ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.Private);

  function item(member) {
    const isMethod = member.flags & ts.SymbolFlags.Method;
    const parameters = isMethod && member.valueDeclaration.parameters.map(({ name }) => name.getText());
    const name = parameters ? `${member.name}(${parameters.join(', ')})` : member.name;
    return `- ${code(name)}: ${docOf(member).replaceAll('\n', '\n  ')}`;
  }

  function section(symbol) {
    const hasMembers = symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface);
    const members = hasMembers ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : [];
    const list = members.filter(isPublic).filter(docOf).map(item).join('\n');
    return docOf(symbol) || list ? [`## ${code(symbol.name)}`, docOf(symbol), list] : [];
  }

  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(ENTRY)));
  return {
    'docs/reference/client.md': page(
      'wild-die/client',
      'the comments in src/client',
      '[The typed client](../client.md) introduces these exports.',
      exported.map((alias) => checker.getAliasedSymbol(alias)).flatMap(section),
    ),
  };
}
