import { findNamed } from '../../kernel/names';
import { invalid, type Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { ATTRIBUTES } from './foundry/reading';
import { fieldOf } from './json-source';
import { quotedText } from './warning';

const FORMATS =
  'An import reads stat blocks, a roster, an actor of OpenD6 Space for Foundry VTT, or its own export.';
export const CHARACTER_TYPES = ['character', 'npc', 'creature'];

const keysOf = (value: unknown): string[] =>
  typeof value === 'object' && value !== null ? Object.keys(value) : [];

/** The Foundry system that a document says it is from, unless that is OpenD6 Space. */
export function otherFoundrySystem(document: unknown): string | undefined {
  const source =
    fieldOf(fieldOf(document, '_stats'), 'systemId') ??
    fieldOf(fieldOf(fieldOf(document, 'flags'), 'exportSource'), 'system');
  return typeof source === 'string' && !source.includes('od6s') ? source : undefined;
}

/** Refuses JSON that was never meant as an actor of OpenD6 Space, so that it is not blamed as a broken one. */
export function checkIsActor(ruleset: Ruleset, value: unknown, line: number | null): Refusal | undefined {
  const subject = line === null ? 'This JSON' : `The JSON on line ${line}`;
  const refuse = (detail: string): Refusal => invalid('unknown-format', '', `${subject} ${detail}`);
  const system = fieldOf(value, 'system') ?? fieldOf(value, 'data');
  const attributes = fieldOf(system, 'attributes');
  const type = fieldOf(value, 'type');
  const isRated = (key: string): boolean =>
    (Object.hasOwn(ATTRIBUTES, key) && typeof fieldOf(attributes, key) === 'object') ||
    (findNamed(ruleset.attributes, key) !== undefined &&
      fieldOf(fieldOf(attributes, key), 'base') !== undefined);
  const isFoundry = typeof type === 'string' && typeof system === 'object';
  const isTemplate = typeof type === 'string' && type.endsWith('-template');
  if (keysOf(attributes).some(isRated) && !isTemplate) return undefined;

  const source = otherFoundrySystem(value);
  if (source !== undefined)
    return refuse(`is from the Foundry system ${quotedText(source)}. Only actors of OpenD6 Space are read.`);
  if (isFoundry && !CHARACTER_TYPES.includes(type))
    return refuse(`is a Foundry ${quotedText(type)}, and no actor. Put it on an actor, and export that.`);
  if (isFoundry && keysOf(attributes).length === 0) return undefined;
  if (isFoundry) return refuse('is an actor of another Foundry system. Only those of OpenD6 Space are read.');
  const fields = keysOf(value).slice(0, 4).map(quotedText);
  const begins = fields.length > 0 && !Array.isArray(value) ? `: it begins with ${fields.join(', ')}` : '';
  return refuse(`is in no known format${begins}. ${FORMATS}`);
}

const YAML_KEY = /^ {0,40}(?:- )?[\w"'-][\w "'/-]{0,60}:(?: |$)/;

/** The sources of Foundry's compendiums, which a reader of stat blocks would find a few words of. */
export const isFoundryYaml = (text: string): boolean =>
  /^(?:- | {2})?(?:system|data): *\r?$/m.test(text) &&
  /^(?:- | {2})?type: ["']?[a-z-]+["']? *\r?$/m.test(text);

/** Most lines are `key: value`, and some nested key is in small letters, as the labels of a stat block seldom are. */
export function isYaml(text: string): boolean {
  const lines = text
    .slice(0, 10_000)
    .split(/\r\n?|\n/)
    .filter((line) => !/^\s*(?:#|$)/.test(line));
  const keyed = lines.filter((line) => YAML_KEY.test(line));
  const nested = lines[0]?.trim() === '---' ? /^[ -]*[a-z][^:]*: +\S/ : /^[ -]+[a-z][^:]*: +\S/;
  return keyed.length > 1 && keyed.length * 2 > lines.length && keyed.some((line) => nested.test(line));
}

export const yamlRefusal = (formats = FORMATS): Refusal =>
  invalid(
    'unknown-format',
    '/text',
    `This is YAML, which is not read. ${formats} Foundry saves an actor as JSON with "Export Data".`,
  );
