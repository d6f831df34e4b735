import type { CharactersPart } from '../../schema/characters';
import { withRange } from '../lists';

const PISTOL = { skill: 'pistol', ...withRange(30, 100, 350) };
const RIFLE = { skill: 'rifle', ...withRange(100, 350, 500) };
const BFG = { skill: 'bfg', ...withRange(100, 400, 700) };

export const MINI_SIX_GEAR: CharactersPart['gear'] = {
  axe: { name: 'axe', damage: '+3D', skill: 'axe' },
  club: { name: 'club', damage: '+1D+1', skill: 'mace' },
  hatchet: { name: 'hatchet', damage: '+1D+1', skill: 'axe' },
  halberd: { name: 'halberd', damage: '+3D', skill: 'pole-arm' },
  knife: { name: 'knife', aliases: ['dagger'], damage: '+1D', skill: 'knife' },
  mace: { name: 'mace', damage: '+1D+1', skill: 'mace' },
  rapier: { name: 'rapier', damage: '+2D', skill: 'sword' },
  staff: { name: 'staff', damage: '+1D+2', skill: 'pole-arm' },
  spear: { name: 'spear', damage: '+2D', skill: 'pole-arm' },
  sword: { name: 'sword', aliases: ['long sword'], damage: '+2D+2', skill: 'sword' },
  'two-handed-sword': { name: 'two-handed sword', damage: '+3D+1', skill: 'sword' },
  warhammer: { name: 'warhammer', damage: '+3D', skill: 'mace' },
  bow: { name: 'bow', damage: '+2D+2', skill: 'bow', ...withRange(30, 100, 300) },
  crossbow: { name: 'crossbow', damage: '4D+1', skill: 'crossbow', ...withRange(50, 150, 400) },

  'light-pistol': { name: 'light pistol', aliases: ['pistol'], damage: '3D+2', ...PISTOL },
  'heavy-pistol': { name: 'heavy pistol', damage: '4D', ...PISTOL },
  rifle: { name: 'rifle', damage: '5D', ...RIFLE },
  shotgun: { name: 'shotgun', damage: '4D+2', skill: 'rifle', ...withRange(50, 150, 400) },
  bfg: { name: 'BFG', damage: '6D', ...BFG },

  'plasma-pistol': { name: 'plasma pistol', damage: '5D', energy: true, ...PISTOL },
  'plasma-rifle': { name: 'plasma rifle', damage: '6D', energy: true, ...RIFLE },
  'plasma-bfg': { name: 'plasma BFG', damage: '7D', energy: true, ...BFG },
  'plasma-sword': { name: 'plasma sword', damage: '+4D', skill: 'sword', energy: true },

  leather: { name: 'leather', aliases: ['leather armor'], armor: '2' },
  shield: { name: 'shield', armor: '4' },
  'chain-mail': { name: 'chain mail', aliases: ['chain'], armor: '6' },
  'body-armor': { name: 'body armor', armor: '6' },
  'plate-mail': { name: 'plate mail', aliases: ['plate', 'plate armor'], armor: '9' },

  'cloak-of-stealth': { name: 'cloak of stealth', bonuses: { stealth: '+1D' } },
  'ring-of-slyness': { name: 'ring of slyness', bonuses: { persuasion: '+1D' } },

  // Templates take their gear from this list, so the monsters' bodies are on it.
  claws: { name: 'claws', damage: '+1D', natural: true },
  'great-jaws': { name: 'great jaws', damage: '7D', natural: true, scale: 0 },
  'fiery-breath': {
    name: 'fiery breath',
    damage: '3D',
    skill: 'throwing',
    natural: true,
    energy: true,
    ...withRange(20, 40, 60),
  },
  'thick-hide': { name: 'thick hide', armor: '3' },
};
