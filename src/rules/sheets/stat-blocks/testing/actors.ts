export const attributes = {
  agi: { base: 7, score: 1 },
  str: { base: '10', mod: 1 },
  mec: { base: 6, mod: null },
  kno: { base: 6 },
  per: { base: 6 },
  tec: { base: 9 },
  met: { base: 0 },
};
export const item = (type: string, name: string, system: object) => ({ type, name, system });
export const actor = (system: object = {}, items: object[] = [], more: object = {}) =>
  JSON.stringify({ name: 'Hauler', type: 'npc', system: { attributes, ...system }, items, ...more });
