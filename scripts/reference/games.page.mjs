import { built, code, page, table } from './markdown.mjs';
import { capitalized, fieldsOf, labelOf, nameOf } from './ruleset-phrases.mjs';
import { itemOf, RULESET_SCHEMA, shapesOf } from './ruleset-schema.mjs';
import { listTable, meaningOf, rulesTable, traitsTable } from './ruleset-tables.mjs';

const { BUILT_IN_RULESETS, builtInRuleset } = built('rules/rulesets/index');
const { viewListedOption, viewListedPower } = built('modules/catalog/show-listed');

/** A variant's page shows only what differs from its base. */
const BASES = {
  adventure: 'classic',
  fantasy: 'classic',
  space: 'classic',
  legend: 'classic',
  'single-die': 'classic',
  miniatures: 'single-die',
};

/** The parts of a ruleset in the order of a rulebook. `skills` are shown with `attributes`. */
const CHAPTERS = {
  Rolls: 'dice ratings ladder ties extraActions penaltyFree points degrees situations helpDivisor',
  Characters: 'attributes purposes stats creation advancement species sizes',
  Fights: 'combat equipment hazards objects',
  'Wounds and healing': 'injury healing',
  'Money and gear': 'money gear',
  'Effects, options and powers': 'effects optionKinds options traditions powers',
  'Ready-made characters': 'templates',
  'Vehicles and mounts': 'vehicles',
};

/** Long lists are split into tables. Each function gives an item's table, and the item as that table shows it. */
const GROUPS = {
  gear: (_, item) => [item.damage ? 'weapons' : item.armor ? 'armor and shields' : 'other gear', item],
  options: (game, option) => [
    `options: ${game.optionKinds[option.kind].name}`,
    { ...option, kind: undefined, judged: viewListedOption(game, option).judged || undefined },
  ],
  powers: (game, { tradition, ...power }) => [
    tradition ? `powers: ${game.traditions[tradition].name}` : 'powers',
    { ...power, judged: viewListedPower(power).judged || undefined },
  ],
  templates: (_, { kind, ...template }) => [kind === 'pc' ? 'heroes' : 'foes', template],
};

const isList = (schema) => shapesOf(itemOf(schema)).length > 0;

/** Whether a field needs a table of its own, being too large for one cell. */
const standsApart = (schema) =>
  isList(schema) || Object.values(schema.properties ?? {}).some((field, at) => at >= 4 || standsApart(field));

/** The tables for one field of a ruleset, and for those within it. */
function sectionsOf(game, path, value, schema, title) {
  const section = (heading, content) => ({
    title: capitalized(heading),
    path,
    about: meaningOf(schema),
    ...content,
  });
  const within = (key, inner, field) =>
    sectionsOf(game, `${path}.${key}`, inner, field, field.title ?? `${title}: ${labelOf(key, field)}`);

  if (path === 'attributes') return [section('attributes and skills', traitsTable(game))];
  if (isList(schema)) {
    const item = itemOf(schema);
    const groups = new Map();
    for (const [id, one] of Object.entries(value)) {
      const named = Array.isArray(value) ? one : { name: nameOf(game, id), ...one };
      const [group, shown] = GROUPS[path]?.(game, named) ?? [title, named];
      groups.set(group, [...(groups.get(group) ?? []), shown]);
    }
    return [
      ...[...groups].map(([group, items]) => section(group, listTable(game, items, item))),
      ...Object.entries(value).flatMap(([id, { design }]) =>
        design ? within(`${id}.design`, design, item.properties.design) : [],
      ),
    ];
  }
  const fields = fieldsOf(value, schema);
  const own = fields.filter(([, , field]) => !standsApart(field));
  return [
    ...(own.length > 0 ? [section(title, rulesTable(game, own))] : []),
    ...fields.filter((field) => !own.includes(field)).flatMap((field) => within(...field)),
  ];
}

/** The parts of a chapter that are a single value share its last table. */
function chapterOf(game, chapter) {
  const fields = fieldsOf(game, RULESET_SCHEMA);
  const parts = CHAPTERS[chapter].split(' ').flatMap((part) => fields.filter(([key]) => key === part));
  const small = parts.filter(([, , schema]) => !schema.properties && !isList(schema));
  const sections = parts
    .filter((part) => !small.includes(part))
    .flatMap(([key, value, schema]) => sectionsOf(game, key, value, schema, labelOf(key, schema)));
  return small.length > 0
    ? [...sections, { title: `${chapter}: other rules`, ...rulesTable(game, small) }]
    : sections;
}

const lacking = (names) => names.length > 0 && `Not in this game: ${names.join('; ')}.`;

/** A table that mostly repeats its base shows only the rows that differ, and is left out if none does. */
function printSection({ title, path, about, head, rows, terms = [] }, base) {
  const before = base?.rows ?? [];
  const changed = rows.filter((row) => !before.some((other) => String(other) === String(row)));
  const gone = before.map(([name]) => name).filter((name) => !rows.some(([own]) => own === name));
  if (changed.length + gone.length === 0) return [];
  const isPartial = changed.length < rows.length / 2;
  return [
    `### ${title}`,
    [about, path && `The field is ${code(path)}.`, isPartial && 'Only the changes are shown.']
      .filter(Boolean)
      .join(' '),
    changed.length > 0 && table(head, isPartial ? changed : rows),
    isPartial && lacking(gone),
    terms.length > 0 &&
      `<details><summary>Terms in this table</summary>\n\n${terms.join('\n')}\n\n</details>`,
  ];
}

function printChapter(game, base, chapter) {
  const sections = chapterOf(game, chapter);
  const inBase = base ? chapterOf(base, chapter) : [];
  const twinOf = ({ title }, others) => others.find((other) => other.title === title);
  const gone = inBase.filter((section) => !twinOf(section, sections)).map(({ title }) => title);
  const blocks = [
    gone.length > 0 && sections.length === 0 ? 'This game has none.' : lacking(gone),
    ...sections.flatMap((section) => printSection(section, twinOf(section, inBase))),
  ].filter(Boolean);
  return blocks.length > 0 ? [`## ${chapter}`, ...blocks] : [];
}

function gamePage(game) {
  const base = BASES[game.id] && builtInRuleset(BASES[game.id]);
  return page(
    `The tables of ${code(game.id)}`,
    'the built-in rulesets',
    game.description,
    base && `This page shows only what differs from [the tables of ${code(base.id)}](${base.id}.md).`,
    `[The game's page](../../games/${game.id}.md) says which numbers are our own choice, and [house rules](../../house-rules.md) can change any [field](../ruleset.md). Names in italics are aliases. Distances are in ${game.combat.movement.unit}.`,
    Object.keys(CHAPTERS).flatMap((chapter) => printChapter(game, base, chapter)),
  );
}

export const pages = () =>
  Object.fromEntries(BUILT_IN_RULESETS.map((game) => [`docs/reference/games/${game.id}.md`, gamePage(game)]));
