// Puts the values of a ruleset into words, as the cell of a rulebook's table would have them.
import { built } from './markdown.mjs';
import { isId, itemOf, shapesOf } from './ruleset-schema.mjs';

const { counted, listed } = built('rules/kernel/chat');
const { signed } = built('rules/rulesets/rating');
const { tellTime } = built('rules/kernel/time');

export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const labelOf = (key, schema) =>
  schema.title ?? key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace('minutes', 'time');

/** The fields of an object that have something to show, each as its key, its value and its schema. */
export function fieldsOf(object, schema) {
  const fits = (shape) =>
    Object.keys(object).every((key) => key in shape) &&
    (!shape.effect?.const || shape.effect.const === object.effect);
  return Object.entries(shapesOf(schema).find(fits))
    .map(([key, field]) => [key, object[key], field])
    .filter(([, value]) => (typeof value === 'object' ? Object.keys(value).length > 0 : value !== undefined));
}

export const nameOf = (game, id) => (game.attributes[id] ?? game.skills[id])?.name ?? id.replaceAll('-', ' ');

function modifier(game, { on, add, times, atLeast, diceOf, trait, chosen, range, against, ...rest }) {
  const change = add ?? (atLeast ? `at least ${atLeast}` : diceOf ? `+${nameOf(game, diceOf)}` : `×${times}`);
  const traits = chosen ? ['the chosen traits'] : [trait ?? []].flat().map((id) => nameOf(game, id));
  return [
    `${change} on ${on === 'roll' ? 'rolls' : on}`,
    traits.length > 0 && `of ${listed(traits, 'and')}`,
    range && `at ${listed(range, 'or')} range`,
    against && `against ${against} damage`,
    rest.passive && 'without a dodge or parry',
    rest.fromRank && `from rank ${rest.fromRank}`,
    rest.once && '(not for each rank)',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Objects that have a usual way of being written, by a field that only they have. */
const IDIOMS = {
  on: modifier,
  long: (_, bands) => Object.keys(bands).length === 3 && Object.values(bands).join('/'),
  of: (_, { of, count = 1 }) => counted(count, of),
  attributes: (game, { skills = [], attributes }) =>
    Array.isArray(attributes) &&
    [skills, attributes]
      .filter((ids) => ids.length > 0)
      .map((ids) =>
        listed(
          ids.map((id) => nameOf(game, id)),
          'or',
        ),
      )
      .join(', else '),
  option: (game, { option, rank = 1, detail, traits = [], modifiers }) => {
    const about = [detail ?? [], traits.map((id) => nameOf(game, id))].flat().join(', ');
    return !modifiers && `${game.options[option].name}${rank > 1 ? ` ${rank}` : ''}${about && ` (${about})`}`;
  },
};

export function phrase(game, key, value, schema) {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') {
    if (/minutes$|^regenerates$/i.test(key)) return value < 60 ? counted(value, 'minute') : tellTime(value);
    const text = value >= 1e10 ? String(value.toExponential()) : value.toLocaleString('en');
    const isAdded = schema.minimum < 0 && !/^(Multiplies|The least)/.test(schema.description);
    return isAdded && value > 0 ? signed(value) : text;
  }
  if (typeof value === 'string' && key === 'powers') return game.powers[value].name;
  if (typeof value === 'string') return isId(schema) && key !== 'group' ? nameOf(game, value) : value;
  const item = itemOf(schema);
  if (Array.isArray(value))
    return value.map((one) => phrase(game, key, one, item)).join(shapesOf(item).length > 0 ? '; ' : ', ');
  if (item)
    return Object.entries(value)
      .map(
        ([id, one]) =>
          `${one.name ?? nameOf(game, id)} ${phrase(game, id, one.name ? { ...one, name: undefined, aliases: undefined } : one, item)}`,
      )
      .join(shapesOf(item).length > 0 ? '; ' : ', ');
  const idiom = Object.entries(IDIOMS).find(([mark]) => mark in value)?.[1](game, value);
  return idiom || labelled(game, fieldsOf(value, schema)).join(', ');
}

/** Fields that stand together in one cell. A flag is its bare label, and words that explain themselves need none. */
export const labelled = (game, fields) =>
  fields.map(([key, value, schema]) => {
    const label = labelOf(key, schema);
    if (typeof value === 'boolean') return value ? label : `${label}: no`;
    const text = phrase(game, key, value, schema);
    if (key === 'rounds' && typeof value === 'number') return counted(value, 'round');
    if (key === 'when') return `“${text}”`;
    if (['name', 'modifiers', 'minutes'].includes(key)) return text;
    return typeof value === 'object' && /[,;] /.test(text) ? `${label} (${text})` : `${label} ${text}`;
  });
