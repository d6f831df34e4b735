// Writes the schemas of the events, from their TypeScript types in src/rules. Both APIs take theirs from that file.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';

const SOURCE = 'src/rules/commands/shown-event.ts';
const TARGET = 'src/platform/event-types/generated.ts';

/** A release may change these freely, so the APIs must not promise their fields. */
const WORKING_STATE = new Set(['Combatant', 'FightProgress', 'Cast', 'RollSpec']);

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
const program = ts.createProgram([SOURCE], { ...options, types: [], lib: ['lib.es2024.d.ts'] });
const checker = program.getTypeChecker();

// An intersection may be a number with a brand.
const is = (type, flag) =>
  type.isIntersection() ? type.types.some((one) => is(one, flag)) : (type.flags & ts.TypeFlags[flag]) !== 0;
const membersOf = (type) => (type.isUnion() ? type.types : [type]);
const unique = (items) => [...new Set(items)];
const pascal = (words) => words.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());
const oneLine = (text) => text.replace(/\s*\n\s*(\* )?/g, ' ').trim();
const docOf = (symbol) => oneLine(ts.displayPartsToString(symbol?.getDocumentationComment(checker)));
const described = (schema, ...sentences) => {
  const description = [schema.description, ...sentences].filter(Boolean).join(' ');
  return description ? { ...schema, description } : schema;
};

/** The values that a type's `type` may have. */
function eventTypesOf(type) {
  const property = type.getProperty('type');
  const values = property ? membersOf(checker.getTypeOfSymbol(property)) : [];
  return values.filter((one) => one.isStringLiteral()).map(({ value }) => value);
}

/** The name of a type, unless it is written in place or made by a generic. */
function declaredName(type) {
  if (type.aliasSymbol) return type.aliasTypeArguments ? undefined : type.aliasSymbol.name;
  return type.isClassOrInterface() ? type.symbol.name : undefined;
}

/** The named types that a field's declaration mentions. The checker forgets some aliases of strings. */
function namesIn(property) {
  const names = [];
  const visit = (node) => {
    if (ts.isTypeReferenceNode(node) && !node.typeArguments) {
      if (!checker.getTypeFromTypeNode(node).isTypeParameter()) names.push(node.typeName.getText());
    } else if (!ts.isTypeLiteralNode(node) && !ts.isIndexedAccessTypeNode(node)) ts.forEachChild(node, visit);
  };
  if (property.declarations?.[0]?.type) visit(property.declarations[0].type);
  return names;
}

const parts = {};
const enumNames = new Map();
const partNames = new Map();

function schemaOf(types, name, enumName = name) {
  const members = unique(types.flatMap(membersOf)).filter((one) => !is(one, 'Undefined'));
  const has = (flag) => members.some((one) => is(one, flag));
  const values = members.filter((one) => one.isStringLiteral()).map(({ value }) => value);
  const objects = members.filter((one) => is(one, 'Object') && !is(one, 'Number'));
  const [first, ...others] = [
    has('String') ? { type: 'string' } : values.length > 0 && enumSchema(values.sort(), enumName),
    has('NumberLike') &&
      described(
        { type: 'number' },
        members.filter((one) => is(one, 'NumberLike')).every((one) => declaredName(one) === 'Rating') &&
          'In pips.',
      ),
    has('BooleanLike') && { type: 'boolean' },
    ...objects.map((one) => objectSchema(one, objects.length === 1 ? name : undefined)),
  ].filter(Boolean);
  if (!first) throw new Error(`${name} has a type that JSON cannot hold.`);
  const leading = has('Null') ? orNull(first) : first;
  return others.length > 0 ? { anyOf: [leading, ...others] } : leading;
}

function orNull(schema) {
  if (schema.$ref) return { type: 'object', allOf: [schema], nullable: true };
  return { ...schema, ...(schema.enum && { enum: [...schema.enum, null] }), nullable: true };
}

function enumSchema(values, title) {
  const key = values.join();
  if (title && !enumNames.has(key)) {
    if ([...enumNames.values()].includes(title)) throw new Error(`Two sets of values are called ${title}.`);
    enumNames.set(key, title);
  }
  return { type: 'string', title: enumNames.get(key), enum: values };
}

/** @param name what to call it if it has no name of its own. Without one, it is written in place. */
function objectSchema(type, name) {
  if (checker.isArrayLikeType(type))
    return { type: 'array', items: schemaOf([type.getNumberIndexType()], name) };
  const whole = type.aliasSymbol?.name === 'Partial' ? type.aliasTypeArguments[0] : type;
  if (WORKING_STATE.has(declaredName(whole)))
    return {
      type: 'object',
      additionalProperties: true,
      description: 'The service’s working state, whose fields may change in any release.',
    };
  const values = type.getStringIndexType();
  if (values)
    return { type: 'object', additionalProperties: is(values, 'Unknown') || schemaOf([values], name) };

  const title = declaredName(type) ? `Event${declaredName(type)}` : name;
  if (!title) return fieldsSchema([type]);
  if (!partNames.has(type)) {
    if ([...partNames.values()].includes(title)) throw new Error(`Two types are called ${title}.`);
    partNames.set(type, title);
    parts[title] = described(
      fieldsSchema([type], title),
      declaredName(type) && docOf(type.aliasSymbol ?? type.symbol),
    );
  }
  return { $ref: `#/components/schemas/${partNames.get(type)}` };
}

/** One schema for all the forms of an object. A field is required if every form has it. */
function fieldsSchema(forms, name, { except, abridged } = {}) {
  const [properties, required] = [{}, []];
  const always = (field) => (form) => {
    const property = form.getProperty(field);
    return property && !membersOf(checker.getTypeOfSymbol(property)).some((one) => is(one, 'Undefined'));
  };
  for (const field of unique(forms.flatMap((form) => form.getProperties().map((one) => one.name)))) {
    if (field === except) continue;
    const declared = forms.flatMap((form) => form.getProperty(field) ?? []);
    const names = namesIn(declared[0]);
    const place = name && name + pascal(field);
    const types = declared.map((one) => checker.getTypeOfSymbol(one));
    const schema = schemaOf(types, place, names.length === 1 ? `Event${names[0]}` : place);
    const notes = [docOf(declared[0]), abridged && !always(field)(abridged) && 'A summary may leave it out.'];
    // OpenAPI 3.0 ignores whatever stands beside a reference.
    const needsWrapping = schema.$ref && notes.some(Boolean);
    properties[field] = described(needsWrapping ? { allOf: [schema] } : schema, ...notes);
    if (forms.every(always(field))) required.push(field);
  }
  return { type: 'object', properties, ...(required.length > 0 && { required }) };
}

/** The comments on events, by type. The checker does not keep those on the members of a union. */
function eventComments() {
  const comments = new Map();
  const note = (text, node) => {
    const type = text && checker.getTypeAtLocation(node);
    if (type && !type.isUnion()) for (const one of eventTypesOf(type)) comments.set(one, oneLine(text));
  };
  const visit = (node) => {
    if (ts.isTypeAliasDeclaration(node) || ts.isInterfaceDeclaration(node))
      note(docOf(checker.getSymbolAtLocation(node.name)), node.name);
    if (ts.isUnionTypeNode(node)) {
      for (const [at, member] of node.types.entries()) {
        const before = node.getSourceFile().text.slice(node.types[at - 1]?.end ?? node.pos, member.pos);
        note(/\/\*\*(.*)\*\//s.exec(before)?.[1], member);
      }
    }
    ts.forEachChild(node, visit);
  };
  for (const file of program.getSourceFiles()) if (file.fileName.includes('src/rules/')) visit(file);
  return comments;
}

const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(SOURCE)));
const formsOf = (alias) =>
  membersOf(checker.getDeclaredTypeOfSymbol(exported.find(({ name }) => name === alias)));
const [shown, abridgedForms] = [formsOf('ShownEvent'), formsOf('AbridgedEvent')];
const comments = eventComments();

const events = {};
for (const type of unique(shown.flatMap(eventTypesOf)).sort()) {
  const isOfType = (form) => eventTypesOf(form).includes(type);
  const abridged = abridgedForms.find(isOfType);
  // The whole form comes first, since it has the comments and the order of the fields.
  const forms = shown.filter(isOfType).sort((one, other) => (one === abridged) - (other === abridged));
  const title = `${pascal(type)}Event`;
  const schema = fieldsSchema(forms, title, { except: 'type', abridged });
  events[type] = described({ title, ...schema }, comments.get(type));
}

const source = `// Generated from the types in ${SOURCE} by \`npm run openapi\`. Do not edit.
import type { EventSchema, ValueSchema } from './schema';

/** The fields of each event, by its \`type\`. */
export const EVENT_SCHEMAS: Readonly<Record<string, EventSchema>> = ${JSON.stringify(events)};

/** The objects that events hold, by name. */
export const EVENT_PARTS: Readonly<Record<string, ValueSchema>> = ${JSON.stringify(parts)};
`;
const text = await format(source, { ...(await resolveConfig(TARGET)), filepath: TARGET });
// Writing the same text again would make the build look out of date.
if (!existsSync(TARGET) || readFileSync(TARGET, 'utf8') !== text) writeFileSync(TARGET, text);
