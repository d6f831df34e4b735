import { z } from 'zod';
import { nameKey } from '../../../rules/kernel/names';
import { isObject } from '../../../rules/kernel/objects';
import type { TemplateView } from '../../characters/character.view';
import { tellFields } from './describe-fields';
import { textField } from './fields';
import type { Listing, Relay } from './relay';
import { asLines } from './tell';
import { defineTool } from './tool';

/** About 1,500 tokens. */
const MAX_LENGTH = 5000;

export const lookUpTool = defineTool({
  name: 'look_up',
  title: 'Look up the rules',
  description:
    'This campaign’s lists and rules, with house rules. Without `search` a topic gives its names. Topic rules searches everything else, such as ladder (the difficulties), hazards, situations, skills or attackOptions. Topic fields gives all the `fields` of a tool or command, such as attack or adjust.',
  access: 'member',
  effect: 'reads',
  input: z.strictObject({
    topic: z.enum(['templates', 'gear', 'powers', 'options', 'effects', 'rules', 'fields']),
    search: textField('A name, or part of one'),
  }),
  async run({ topic, search = '' }, relay) {
    if (topic === 'fields') return tellFields(relay, search);
    const lines = await (topic === 'rules' ? findRules(relay, search) : findListed(relay, topic, search));
    const told = asLines(...lines) || 'Nothing has that name. Leave out "search" to see the names.';
    return told.length > MAX_LENGTH
      ? `${told.slice(0, MAX_LENGTH).toWellFormed()}…\nThere is more. Search for a name.`
      : told;
  },
});

type Listed = Pick<TemplateView, 'name'> & Record<string, unknown>;

async function findListed(relay: Relay, topic: string, search: string): Promise<string[]> {
  const wanted = nameKey(search);
  // The list of templates is the one that takes no search.
  const isTemplates = topic === 'templates';
  const items: Listed[] = [];
  let cursor: string | null = null;
  do {
    const input = { limit: 200, cursor, search: isTemplates || !wanted ? undefined : search };
    const page: Listing<Listed> = await relay.send(topic, { input });
    items.push(...page.items.filter(({ name }) => !isTemplates || nameKey(name).includes(wanted)));
    cursor = page.nextCursor;
  } while (cursor !== null && items.length < MAX_LENGTH / 10);

  if (wanted) return items.map((item) => `- ${tellData(item)}`);
  return [items.map(({ name, kind }) => (isTemplates ? `${name} (${String(kind)})` : name)).join(', ')];
}

/** Finds the parts of the ruleset whose key or name has the search in it, exact matches first. */
async function findRules(relay: Relay, search: string): Promise<string[]> {
  const ruleset = await relay.send<Record<string, unknown>>('campaignRuleset');
  const wanted = nameKey(search);
  if (!wanted) return [`Search for a section, or for a name in one: ${sectionsOf(ruleset).join(', ')}`];

  const [exact, partial]: [string[], string[]] = [[], []];
  const visit = (parent: Record<string, unknown>, path: string): void => {
    for (const [key, value] of Object.entries(parent)) {
      const names = [key, ...(isObject(value) ? [value.name, value.aliases].flat() : [])]
        .filter((name) => typeof name === 'string')
        .map(nameKey);
      if (names.some((name) => name.includes(wanted)))
        (names.includes(wanted) ? exact : partial).push(`- ${path}${key}: ${tellRule(value)}`);
      else if (isObject(value)) visit(value, `${path}${key}.`);
    }
  };
  visit(ruleset, '');
  return [...exact, ...partial];
}

const sectionsOf = (ruleset: Record<string, unknown>): string[] =>
  [...Object.entries(ruleset), ...Object.entries(ruleset.combat ?? {})].flatMap(([key, value]) =>
    typeof value === 'object' ? key : [],
  );

/** A long section gives only its keys, each of which can be searched for. */
function tellRule(value: unknown): string {
  const told = tellData(value);
  return told.length > MAX_LENGTH / 3 && isObject(value) ? Object.keys(value).join(', ') : told;
}

/** Writes data in about half the tokens of JSON. */
function tellData(value: unknown, isNested = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => tellData(item, true)).join(', ')}]`;
  if (!isObject(value)) return String(value);
  const told = Object.entries(value)
    .filter(([key, field]) => key !== 'id' && field !== null && !(Array.isArray(field) && field.length === 0))
    .map(([key, field]) => `${key}: ${tellData(field, true)}`)
    .join(', ');
  return isNested ? `{${told}}` : told;
}
