import type { NodeType } from './node';

export type LinkTarget = Exclude<NodeType, 'Campaign'> | 'Combatant' | 'Gear' | 'RulesetSummary';

/**
 * Says what a field's id stands for, by the field's name. Beside each such field `x` the schema gets `xNode`, or
 * `xNodes` for a list. A name with a type before it holds for that type alone, and null says that there is no id.
 */
export const LINKS: Readonly<Record<string, LinkTarget | null>> = {
  member: 'Member',
  owner: 'Member',
  via: 'Member',

  character: 'Character',
  by: 'Character',
  healer: 'Character',
  untilTurnOf: 'Character',
  'Adventure.awarded': 'Character',
  'ImportWarning.character': null,

  vehicle: 'Vehicle',
  'VehicleImportWarning.vehicle': null,

  encounter: 'Encounter',

  combatant: 'Combatant',
  attacker: 'Combatant',
  carrier: 'Combatant',
  heldBy: 'Combatant',
  opponent: 'Combatant',
  protects: 'Combatant',
  quarry: 'Combatant',
  target: 'Combatant',
  'AttackOdds.from': 'Combatant',
  'Encounter.active': 'Combatant',
  'Encounter.interrupted': 'Combatant',
  'Encounter.order': 'Combatant',

  amends: 'Roll',
  amendedBy: 'Roll',
  replaces: 'Roll',

  logIndex: 'LogEntry',
  'Commitment.index': 'LogEntry',
  'Revealed.index': 'LogEntry',
  'Revealed.reveals': 'LogEntry',
  'RollProof.index': 'LogEntry',

  'Character.inHand': 'Gear',
  'ChangedCharacter.inHand': 'Gear',

  ruleset: 'RulesetSummary',
};

/** The links whose names do not follow from their id's. The id of a combatant or a roller may be a vehicle's. */
export const NAMED_LINKS: readonly (readonly [type: string, link: string, id: string, to: LinkTarget])[] = [
  ['Combatant', 'vehicleNode', 'character', 'Vehicle'],
  ['Roll', 'vehicleNode', 'character', 'Vehicle'],
  ['SimulatedCombatant', 'characterNode', 'id', 'Character'],
  ['SimulatedCombatant', 'vehicleNode', 'id', 'Vehicle'],
  // Its chat lines are the command's, so the character is read anew.
  ['ChangedCharacter', 'node', 'id', 'Character'],
];

/** The types that are a node with more fields. A cache tells types apart by name, so `node` gives each as that node. */
export const WIDER_TYPES: Readonly<Record<string, NodeType>> = {
  Me: 'Member',
  MemberWithKey: 'Member',
  NewCampaign: 'Campaign',
};

/** Requests name games and entries by these ids, so their links do not replace them. */
export const IDS_THAT_STAY: readonly LinkTarget[] = ['LogEntry', 'RulesetSummary'];
