const space = `Dock Guard: Agility 3D, dodge 3D+2, firearms 4D, Strength 3D, Mechanical 2D, Knowledge 2D, Perception 3D, Technical 2D.
Move: 10. Equipment: riot gun (damage 4D+1; range 5/15/30); padded vest (Armor Value +1D).`;

const attributes = {
  agi: { base: 8 },
  str: { base: 9 },
  mec: { base: 10 },
  kno: { base: 6 },
  per: { base: 7 },
  tec: { base: 9 },
};

export const IMPORT_EXAMPLES = {
  'A stat block': {
    text: `Night Watch: Reflexes 3D, dodge 3D+2, melee combat 4D, Coordination 2D, Physique 3D, Knowledge 2D, Perception 3D, search 4D, Presence 2D.
Move: 10. Character Points: 2. Equipment: truncheon (damage +1D+1); heavy coat (Armor Value +2); lantern.`,
  },
  'A dry run of scanned text': {
    text: 'Cutpurse: Reflexes 3D, sneak 40, Coordi-\nnation 3D+ 1, Physique 2D, Knowledge 2D, Perception 3D, Presence 2D. Equipment: razor (damage +10).',
    dryRun: true,
  },
  'A roster': {
    text: 'Name,Reflexes,Coordination,Physique,Knowledge,Perception,Presence,Skills\nPorter,2D+1,2D,3D,2D,2D,2D,lifting 4D\nClerk,2D,2D,2D,3D+1,3D,2D,business 4D+1',
  },
  'fantasy: a creature': {
    text: `Marsh Wolf: Agility 3D+1, fighting 4D, Coordination 1D, Physique 3D, running 4D, Intellect 1D, Acumen 2D, tracking 4D, Charisma 1D.
Move: 25. Wound levels: 2. Natural Abilities: teeth (damage +1D); small size (scale modifier 3).`,
  },
  'space: a stat block': { text: space },
  'space: a Foundry actor': {
    foundry: {
      name: 'Tug Pilot',
      type: 'npc',
      system: { attributes, move: { value: 10 } },
      items: [{ name: 'Piloting', type: 'skill', system: { attribute: 'mec', base: 4 } }],
    },
  },
  'quick: a stat block': {
    text: 'Lookout: DEX 3D, firearms 4D, STR 2D, PER 2D+1, spot 3D+1, KNOW 2D. Equipment: rifle.',
  },
  'dnd6: a stat block': {
    text: 'Ogre: Brain 1D, Brawn 5D, Finesse 2D, Heart 1D, Will 2D. Equipment: greataxe; hides (armor 3).',
  },
  'd4: a stat block': {
    text: 'Goblin: Strength d4, Dexterity d8, Wits d6. Hit Points: 4. Defense: 3. Equipment: sling.',
  },
};
