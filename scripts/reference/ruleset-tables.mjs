// Lays parts of a ruleset out as tables. Each function gives a `head`, `rows` and perhaps the `terms` that they use.
import { capitalized, fieldsOf, labelled, labelOf, phrase } from './ruleset-phrases.mjs';
import { shapesOf } from './ruleset-schema.mjs';

/** The share of a list's items that must have a field for it to get a column. */
const COLUMN_SHARE = 0.4;

/** These are shown in another way, or matter only to apps. */
const UNLISTED = ['name', 'aliases', 'order', 'design', 'offered'];

export const meaningOf = ({ description }) => description.replace(/, by (its )?id\./, '.');

const headingOf = (key, schema) => capitalized(labelOf(key, schema));

export const rulesTable = (game, fields) => ({
  head: ['Rule', 'Here', 'Meaning'],
  rows: fields.map(([key, value, schema]) => [
    headingOf(key, schema),
    phrase(game, key, value, schema),
    meaningOf(schema),
  ]),
});

export const traitsTable = ({ attributes, skills }) => ({
  head: ['Attribute', 'Skills'],
  rows: Object.entries(attributes).map(([id, { name, extranormal }]) => [
    extranormal ? `${name} (extranormal)` : name,
    Object.values(skills)
      .flatMap((skill) => (skill.attribute === id ? skill.name : []))
      .join(', '),
  ]),
});

/** One row for each item. A field that many items have gets a column, and the others are noted in the last. */
export function listTable(game, list, schema) {
  const saysNothing = (key, value, field) =>
    !value && (value === field.default || (value === false && schema.required?.includes(key)));
  const items = list
    .toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0))
    .map(({ name, aliases = [], ...item }) => ({
      names: name ? [[name, ...aliases.map((alias) => `_${alias}_`)].join(', ')] : [],
      fields: fieldsOf(item, schema).filter(
        (field) => !UNLISTED.includes(field[0]) && !saysNothing(...field),
      ),
    }));
  const all = items.flatMap(({ fields }) => fields);
  const usesOf = (key) => all.filter(([own]) => own === key);
  const keys = [...new Set(['description', ...shapesOf(schema).flatMap(Object.keys)])].filter(
    (key) => usesOf(key).length > 0,
  );
  const columns = keys.filter(
    (key) =>
      key === 'description' ||
      usesOf(key).filter(([, value]) => typeof value !== 'boolean').length >= COLUMN_SHARE * items.length,
  );
  const notes = columns.length < keys.length ? ['Notes'] : [];
  const terms = keys.filter((key) => key !== 'description').flatMap(usesOf);
  return {
    head: [
      ...items[0].names.map(() => 'Name'),
      ...columns.map((key) => headingOf(key, usesOf(key)[0][2])),
      ...notes,
    ],
    rows: items.map(({ names, fields }) => [
      ...names,
      ...columns.map((column) =>
        fields.flatMap((field) => (field[0] === column ? phrase(game, ...field) : [])).join(''),
      ),
      ...notes.map(() =>
        labelled(
          game,
          fields.filter(([key]) => !columns.includes(key)),
        ).join('; '),
      ),
    ]),
    terms: [
      ...new Set(
        terms.map(
          ([key, , field]) =>
            `- **${headingOf(key, field)}${field.const ? ` ${field.const}` : ''}.** ${meaningOf(field)}`,
        ),
      ),
    ],
  };
}
