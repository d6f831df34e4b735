import { buildSchema, findBreakingChanges } from 'graphql';
import { contract } from '../support/contract';
import { readFixture, RELEASES } from '../support/releases';
import { breakingChanges } from './breaking-changes';
import { loadSchema } from './twin';

describe.each(RELEASES)('a program written against %s', (release) => {
  const read = (file: string) => readFixture(release, file);

  it('still works over REST', async () => {
    expect(breakingChanges(JSON.parse(read('openapi.json')), (await contract()).document)).toEqual([]);
  });

  it('still works over GraphQL', async () => {
    expect(findBreakingChanges(buildSchema(read('schema.graphql')), await loadSchema())).toEqual([]);
  });
});

describe('the check for breaking changes', () => {
  type Document = Awaited<ReturnType<typeof contract>>['document'];

  async function after(change: (document: Document) => unknown) {
    const { document } = await contract();
    const changed = structuredClone(document);
    change(changed);
    return breakingChanges(document, changed).join('\n');
  }

  it.each<[string, (document: Document) => unknown]>([
    ['POST /v1/rolls is gone', ({ paths }) => delete paths['/v1/rolls'].post],
    ['no longer answers 201', ({ paths }) => delete paths['/v1/rolls'].post.responses[201]],
    ['query limit is gone', ({ paths }) => (paths['/v1/members'].get.parameters = [])],
    ['.total is gone', ({ components }) => delete components.schemas.Roll.properties.total],
    ['.face changes type', ({ components }) => (components.schemas.Die.properties.face.type = 'string')],
    [
      '.text changes whether it may be null',
      ({ components }) => (components.schemas.Roll.properties.text.nullable = true),
    ],
    ['.label is now required', ({ components }) => components.schemas.RollInput.required.push('label')],
    [
      '.label has a tighter bound',
      ({ components }) => (components.schemas.RollInput.properties.label.maxLength = 10),
    ],
    [
      '.visibility loses a value',
      ({ components }) => components.schemas.RollInput.properties.visibility.enum.pop(),
    ],
    [
      '.events[](attack-hit) is gone',
      ({ components }) => delete components.schemas.TypedEvent.discriminator.mapping['attack-hit'],
    ],
    [
      '.events[](attack-hit).total is no longer always there',
      ({ components }) => (components.schemas.AttackHitEvent.required = ['type']),
    ],
    ['.code loses a value', ({ components }) => components.schemas.ErrorCode.enum.pop()],
    [
      '.skills.*.name is gone',
      ({ components }) => delete components.schemas.RulesetSkills.additionalProperties.properties.name,
    ],
    [
      'GET /v1/roster 200 is gone',
      ({ paths }) => delete paths['/v1/roster'].get.responses[200].content['text/csv'],
    ],
  ])('reports "%s"', async (report, change) => {
    expect(await after(change)).toContain(report);
  });

  it('lets routes, fields, events and codes be added', async () => {
    const add = ({ paths, components }: Document) => {
      paths['/v1/new'] = paths['/v1/me'];
      components.schemas.Roll.properties.extra = { type: 'string' };
      components.schemas.RollInput.properties.extra = { type: 'string' };
      components.schemas.TypedEvent.discriminator.mapping.extra = '#/components/schemas/AttackHitEvent';
      components.schemas.ErrorCode.enum.push('extra');
    };
    expect(await after(add)).toBe('');
  });
});
