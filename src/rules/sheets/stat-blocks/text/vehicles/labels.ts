import { nameKey } from '../../../../kernel/names';

/** What only a vehicle has. An export writes the first spelling. */
const OF_A_VEHICLE = {
  class: ['Class', 'Type', 'Mode', 'Vehicle Type'],
  move: ['Move', 'Speed', 'Movement'],
  spaceMove: ['Space', 'Space Move', 'Space Speed', 'Sublight Speed'],
  drawn: ['Drawn'],
  maneuverability: [
    ...['Maneuverability', 'Manoeuvrability', 'Manoeuverability', 'Manueverability', 'Maneuvrability'],
    ...['MNV', 'Maneuver', 'Manoeuvre'],
  ],
  toughness: ['Toughness', 'Hull', 'Hull Toughness', 'Hull Strength', 'Hull Code', 'Body', 'Body Strength'],
  armor: ['Armor', 'Armour', 'Armor Value'],
  shields: ['Shields', 'Shield'],
  split: ['Shield Arcs'],
  passengers: ['Passengers', 'Psg', 'Passenger'],
  seats: ['Seats'],
  cover: ['Cover'],
  hover: ['Hover'],
  drive: ['Interstellar Drive', 'Drive Rating'],
  hyperdrive: ['Hyperdrive Multiplier', 'Hyperdrive'],
  bonuses: ['Bonuses'],
  price: ['Price', 'Price Difficulty'],
  cost: ['Cost', 'Total Cost'],
  condition: ['Condition'],
  parts: ['Parts Lost'],
};

/** What a weapon's own lines may repeat. */
const OF_EITHER = { scale: ['Scale', 'Scale Value'], skill: ['Skill'], crew: ['Crew'] };

const OF_A_WEAPON = {
  damage: ['Damage', 'Dmg'],
  range: ['Range', 'Ranges', 'Space Range'],
  airRange: ['Atmosphere Range', 'Atmospheric Range', 'Atmo Range'],
  arcs: ['Fire Arc', 'Fire Arcs', 'Firing Arc', 'Arc', 'Arcs'],
  fireControl: ['Fire Control', 'FC'],
  ammo: ['Ammo', 'Ammunition', 'Shots'],
  rate: ['Fire Rate', 'Rate of Fire', 'ROF'],
  blast: ['Blast', 'Blast Radius'],
  difficulty: ['Difficulty'],
  quantity: ['Quantity', 'Qty'],
};

const OTHERS = {
  name: ['Name', 'Vehicle Name', 'Ship Name'],
  craft: ['Craft', 'Model'],
  weapons: ['Weapons', 'Weapon', 'Armament', 'Armaments', 'Weaponry'],
  notes: ['Notes', 'Note', 'Description', 'Capsule', 'Game Notes'],
  /** The Space book lists a ship's bonuses among its modules. */
  modules: ['Modules', 'Life Supporting', 'Life-Supporting Modules', 'Upgrades'],
  /** What stat blocks usually have, and a sheet keeps as words. */
  remark: [
    ...['Length', 'Height', 'Width', 'Dimensions', 'Tonnage', 'Total Tonnage', 'Mass', 'Weight'],
    ...['Cargo', 'Cargo Bay', 'Cargo Capacity', 'Consumables', 'Crew Skill', 'Crew Skills', 'Body Points'],
    ...['In-System Drive', 'Energy Units', 'Hyperdrive Backup', 'Backup Hyperdrive', 'Nav Computer'],
    ...['Atmosphere', 'Altitude', 'Altitude Range', 'Availability', 'Affiliation', 'Era', 'Source'],
    ...['Manufacturer', 'Sensors', 'Passive', 'Scan', 'Search', 'Focus'],
  ],
};

export const VEHICLE_LABELS = { ...OF_A_VEHICLE, ...OF_EITHER, ...OF_A_WEAPON, ...OTHERS };

export type CraftField = keyof typeof OF_A_VEHICLE | keyof typeof OF_EITHER;
export type MountField = keyof typeof OF_A_WEAPON | keyof typeof OF_EITHER;
export type BlockField = keyof typeof VEHICLE_LABELS;

export const isCraftField = (field: string): field is CraftField =>
  Object.hasOwn(OF_A_VEHICLE, field) || Object.hasOwn(OF_EITHER, field);
export const isMountField = (field: string): field is MountField =>
  Object.hasOwn(OF_A_WEAPON, field) || Object.hasOwn(OF_EITHER, field);

export const labelOfField = (field: BlockField): string => VEHICLE_LABELS[field][0] ?? field;

const ALL = Object.entries(VEHICLE_LABELS).flatMap(([field, labels]) =>
  labels.map((label) => [label, field as BlockField] as const),
);
const BY_KEY = new Map(ALL.map(([label, field]) => [nameKey(label), field]));

export const fieldLabelled = (label: string): BlockField | undefined => BY_KEY.get(nameKey(label));

/** A pattern for any label, in which a line break may stand for a space. */
export const ANY_LABEL = `(${ALL.map(([label]) => label.replace(/[ -]/g, String.raw`[\s-]?`))
  .sort((a, b) => b.length - a.length)
  .join('|')})(?![\\p{L}'’])`;
