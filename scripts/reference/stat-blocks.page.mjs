import { inspect } from 'node:util';
import { built, code, openApi, page, table } from './markdown.mjs';

const statBlocks = (path) => built(`rules/sheets/stat-blocks/${path}`);
const { builtInRuleset } = built('rules/rulesets/index');

// Each example is put through the importer, and the page shows what came out.
const CHARACTER = [
  ...['AGI 3D', 'Agility (3D)', 'Agility 3W', 'Agility 3D (dodge +1D)', 'firearms: pistols 5D'],
  ...['firearms (pistols) 5D', 'firearms 4D (pistols 5D)', 'firearms 4D, (s) pistols 5D'],
  ...['Move: 12', 'CP/FP: 6/2', 'Strength Damage: 3D', 'Funds: 3D', 'Credits 500', 'Scale: +4D'],
  ...['Wound levels: 3', 'Wound: wounded', 'Natural Abilities: small size (scale modifier 6)'],
  'Options: Skill Bonus: nimble (R2, dodge, sneak, climb/jump)',
];
const GEAR = [
  ...['damage 4D', '4D', '3D ion damage', 'damage +1D', 'STR+1D', 'Strength Damage only'],
  ...['4D; range 10/30/120', '4D; 3-10/30/120', '4D; range 60', '4D; ammo 6; loading 2; burst 4'],
  ...[
    '4D; skill: firearms',
    '4D; attribute: Agility',
    '+1D damage; options: entangle',
    '4D; melee',
    '4D; ranged',
  ],
  ...[
    '4D; thrown',
    '4D; loaded',
    '4D; energy',
    '4D; natural',
    '4D; stun only',
    '4D; stun setting',
    '4D, stun 4D',
  ],
  ...[
    '5D; blast 3/8/16; strength range -4/-3/3',
    '5D; blast 3/8/16; launched',
    '4D; scale 4',
    '4D; character scale',
  ],
  ...['Armor Value +1D', 'armor 2', '+2D physical, +1D energy', 'Armor Value +2D; -1D Agility; -2 Move'],
  ...['bonus +1D to search', 'magic 1', 'modifier +1D on attack at medium/long with firearms'],
  ...['price Easy', 'cost 20 credits', '2 units', 'stowed', 'dropped', 'custom'],
].map((details) => `Equipment: thing (${details})`);
const NAMED_GEAR = ['Weapons: thing (+2)', 'Armor: thing (+2D/+1D)', 'Equipment: old sword (+2; in hand)'];
const VEHICLE = [
  ...['Scale: speeder', 'Scale: walker', 'Scale: starfighter', 'Scale: capital', 'Scale: 4D'],
  ...["Move: animal's Move x50%", 'Space: 6', 'Hyperdrive: x2', 'Cover: full', 'Crew: 2. Passengers: 4'],
  ...['Weapons: 4 cannons (5D)', 'Weapons: 4 cannons (fire-linked; 5D)'],
];

const IN_OTHER_GAMES = {
  fantasy: ['Cash: 2 gold and 3 silver'],
  'mini-six': ['Scale: +4D'],
  d4: ['Hit Points: 4/7'],
};

const listed = (labels) =>
  table(
    ['Label', 'Also written'],
    Object.values(labels).map(([label, ...others]) => [label, others.join(', ')]),
  );

/** Prints the fields in which a description differs from the plain one. */
function changes(plain, read) {
  const differs = ([field, value]) => ![JSON.stringify(plain[field]), '{}'].includes(JSON.stringify(value));
  const told = Object.entries(read)
    .filter(differs)
    .map(([field, value]) => {
      const before = [plain[field]].flat().map((one) => JSON.stringify(one));
      const added = Array.isArray(value)
        ? value.filter((one) => !before.includes(JSON.stringify(one)))
        : value;
      return code(`${field}: ${inspect(added, { depth: null, breakLength: Infinity, compact: true })}`);
    });
  return told.join(', ');
}

function examples(texts, describe) {
  return table(
    ['Text', 'Read as'],
    texts.map((text) => [code(text), changes(describe(''), describe(text))]),
  );
}

function firstOf(findings) {
  if (!findings.found) throw new Error(findings.detail);
  return findings.found[0].character;
}

const character = (game) => (text) =>
  firstOf(
    statBlocks('text/read-text').readStatBlocks(builtInRuleset(game), `Ann: All attributes 2D\n${text}`),
  );

const vehicle = (text) =>
  firstOf(
    statBlocks('vehicles/read-text').readVehicleText(
      builtInRuleset('space'),
      `Van\nHull: 4D. MNV: +1D. ${text}`,
    ),
  );

export function pages() {
  const { NUMBER_LABELS, POINT_LABELS, TEXT_LABELS } = statBlocks('text/vocabulary');
  const { fact, remark, ...textLabels } = TEXT_LABELS;
  const { remark: vehicleRemark, ...vehicleLabels } = statBlocks('text/vehicles/labels').VEHICLE_LABELS;
  const { schemas } = openApi().components;
  const sources = ({ properties }) =>
    ['text', 'foundry'].flatMap((name) => [`### The source ${code(name)}`, properties[name].description]);
  return {
    'docs/reference/stat-blocks.md': page(
      'Stat blocks',
      'the importer and the OpenAPI document',
      'This is the reference for [Import and export](../import-export.md). The examples are read in a `space` campaign, unless another game is named.',
      '## Warnings',
      table(
        ['Code', 'Meaning'],
        Object.entries(statBlocks('warning').WARNING_MEANS).map(([name, meaning]) => [code(name), meaning]),
      ),
      '## Characters',
      sources(schemas.ImportInput),
      '### Labels',
      listed({ ...NUMBER_LABELS, ...POINT_LABELS, ...textLabels }),
      `These go to the notes: ${[...fact, ...remark].join(', ')}.`,
      '### Traits and numbers',
      'Each text follows the line `Ann: All attributes 2D`, which rates every attribute that is not given.',
      examples(CHARACTER, character('space')),
      Object.entries(IN_OTHER_GAMES).flatMap(([game, texts]) => [
        `In ${code(game)}:`,
        examples(texts, character(game)),
      ]),
      '### Gear',
      examples([...GEAR, ...NAMED_GEAR], character('space')),
      '## Vehicles',
      sources(schemas.VehicleImportInput),
      '### Labels',
      listed(vehicleLabels),
      `These go to the notes: ${vehicleRemark.join(', ')}.`,
      '### Fields and weapons',
      examples(VEHICLE, vehicle),
    ),
  };
}
