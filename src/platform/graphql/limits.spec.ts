import { checkQuery } from './limits';

it('lets a mutation pass the campaign’s queue only if it follows no link', () => {
  const roll = (fields: string) => checkQuery(`mutation { roll(input: {}) { ${fields} } }`, {});
  expect(roll('total dice { face }')).toBe('roll');
  for (const link of ['characterNode', 'orderNodes', 'node']) expect(roll(`${link} { id }`)).toBeUndefined();
});
