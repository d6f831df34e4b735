import { getNamedType, isEnumType, isInputObjectType, isObjectType } from 'graphql';
import { loadSchema } from '../contract/twin';
import { newFight } from '../encounters/fight';
import { newTable } from '../support/api';

it('has an enum with the same values beside every fixed set, and deprecates the strings of answers', async () => {
  const types = Object.values((await loadSchema()).getTypeMap());
  const groups = types.flatMap((type) => {
    if (isInputObjectType(type)) return [Object.values(type.getFields())];
    const fields = isObjectType(type) ? Object.values(type.getFields()) : [];
    return [fields, ...fields.map(({ args }) => args)];
  });
  const pairs = groups.flatMap((group) =>
    group.flatMap((field) => {
      const listed = /One of (`[^.]+`)\.$/.exec(field.description ?? '')?.[1];
      const twin = getNamedType(group.find(({ name }) => name === `${field.name}Enum`)?.type);
      return listed ? [{ field, listed, twin }] : [];
    }),
  );
  expect(pairs.length).toBeGreaterThan(100);
  for (const { field, listed, twin } of pairs) {
    const values = isEnumType(twin) ? twin.getValues().map(({ name }) => name) : [];
    const expected = listed.match(/(?<=`)[\w-]+(?=`)/g)!.map((one) => one.toUpperCase().replaceAll('-', '_'));
    expect([field.name, values]).toEqual([field.name, expected]);
    expect(Boolean(field.deprecationReason)).toBe('args' in field);
  }
});

it('answers with both forms, and takes either in inputs and arguments', async () => {
  const { gm } = await newFight();
  const { roll, addEffect } = await gm.query(
    `mutation ($visibility: Visibility) {
      roll(input: { dice: "1D", visibilityEnum: $visibility }) { visibility visibilityEnum }
      addEffect(id: "Kestrel", input: {
        name: "Hex", forbidsEnum: [CAST], modifiers: [{ onEnum: ATTACK, add: "-1D", rangeEnum: [POINT_BLANK] }]
      }) { effect { forbids forbidsEnum modifiers { on onEnum range rangeEnum againstEnum } } }
    }`,
    { visibility: 'BLIND' },
  );
  expect(roll).toEqual({ visibility: 'blind', visibilityEnum: 'BLIND' });
  expect(addEffect.effect).toEqual({
    forbids: ['cast'],
    forbidsEnum: ['CAST'],
    modifiers: [
      {
        on: 'attack',
        onEnum: 'ATTACK',
        range: ['point-blank'],
        rangeEnum: ['POINT_BLANK'],
        againstEnum: null,
      },
    ],
  });

  const names = (filter: string) => `characters(${filter}) { nodes { name } }`;
  const found = await gm.query(`{ a: ${names('kindEnum: NPC')} b: ${names('kind: "npc", kindEnum: null')} }`);
  expect(found).toEqual({ a: { nodes: [{ name: 'Bandit' }] }, b: { nodes: [{ name: 'Bandit' }] } });
});

it('refuses both forms at once, and neither where one is required', async () => {
  const { gm } = await newFight();
  const faultOf = async (modifier: string) => {
    const { errors } = await gm.graphql(
      `mutation { addEffect(id: "Kestrel", input: { name: "Hex", modifiers: [{ ${modifier} }] }) { text } }`,
    );
    return errors[0].extensions.errors;
  };
  expect(await faultOf('on: "attack", onEnum: ROLL, add: "+1"')).toEqual([
    { pointer: '/modifiers/0/onEnum', detail: 'Send "on" or "onEnum", not both.' },
  ]);
  expect(await faultOf('add: "+1"')).toMatchObject([{ pointer: '/modifiers/0/on' }]);
});

it('counts the two forms as one request for an idempotency key, and leaves REST without enums', async () => {
  const { gm } = await newTable();
  const roll = (field: string) =>
    gm.query(`mutation { roll(input: { dice: "3D", ${field} }, idempotencyKey: "once") { id } }`);
  expect(await roll('visibilityEnum: PRIVATE')).toEqual(await roll('visibility: "private"'));
  expect((await gm.refused('post', '/v1/rolls', { dice: '3D', visibilityEnum: 'PRIVATE' })).status).toBe(422);
});
