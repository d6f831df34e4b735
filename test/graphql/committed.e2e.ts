import { socketOf } from '../audit/support';
import { newTable } from '../support/api';

const ROLL = 'roll(input: { dice: "3D" }) { id }';
const check = (character: string) => `checkCharacter(id: "${character}", input: { trait: "dodge" }) { text }`;

it('says which mutations were committed before one failed, over HTTP and a socket', async () => {
  const { gm } = await newTable();
  const query = `mutation { first: ${ROLL} ${ROLL} ${check('Nobody')} never: ${ROLL} }`;
  const socket = socketOf(gm);
  const answers = [await gm.graphql(query), (await socket.iterate({ query }).next()).value];
  await socket.dispose();

  const rolls = (await gm.get('/v1/rolls')).items.reverse();
  expect(rolls).toHaveLength(4);
  for (const { data, errors } of answers) {
    const [first, second] = rolls.splice(0, 2);
    expect([data, errors.length]).toEqual([null, 1]);
    expect(errors[0].message).toMatch(/no character "Nobody"\..* Already committed: "first" and "roll"\.$/);
    expect(errors[0].extensions).toMatchObject({
      code: 'no-such-character',
      committed: [
        { field: 'first', mutation: 'roll', id: first.id, text: first.text },
        { field: 'roll', mutation: 'roll', id: second.id, text: second.text },
      ],
    });
  }
});

it('lists nothing after a dry run, or when the first mutation fails', async () => {
  const { gm } = await newTable();
  const dryRun = 'importCharacters(input: { text: "Rook: Reflexes 3D", dryRun: true }) { text }';
  for (const mutations of [`${dryRun} ${check('Nobody')}`, `${check('Nobody')} ${ROLL}`]) {
    const { errors } = await gm.graphql(`mutation { ${mutations} }`);
    expect(errors[0].extensions.code).toBe('no-such-character');
    expect(errors[0].extensions).not.toHaveProperty('committed');
  }
});

it('gives the committed answer when the mended request comes again with its key', async () => {
  const { gm } = await newTable();
  await gm.post('/v1/characters/import', { text: 'Rook: Reflexes 3D' });
  const once = gm.with({ 'idempotency-key': 'turn-1' });
  const { errors } = await once.graphql(`mutation { ${ROLL} ${check('Nobody')} }`);
  const { roll } = await once.query(`mutation { ${ROLL} ${check('Rook')} }`);
  expect(roll.id).toBe(errors[0].extensions.committed[0].id);
});
