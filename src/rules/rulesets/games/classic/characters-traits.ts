import { traits } from '../traits';

const MAGIC = {
  extranormal: true as const,
  aliases: ['Extranormal'],
  skills: 'alteration, apportation, conjuration, divination',
};

export const ADVENTURE_TRAITS = traits({
  Reflexes: {
    skills: 'acrobatics, brawling, climbing, contortion, dodge, flying, jumping, melee combat, riding, sneak',
  },
  Coordination: { skills: 'lockpicking, marksmanship, missile weapons, piloting, sleight of hand, throwing' },
  Physique: { skills: 'lifting, running, stamina, swimming' },
  Knowledge: {
    skills: 'business, demolitions, forgery, languages, medicine, navigation, scholar, security, tech',
  },
  Perception: {
    skills: 'artist, gambling, hide, investigation, know-how, repair, search, streetwise, survival, tracking',
  },
  Presence: { skills: 'animal handling, charm, command, con, disguise, intimidation, persuasion, willpower' },
  Magic: MAGIC,
  Psionics: {
    extranormal: true,
    skills: `astral projection, empathy, far-sensing, healing, medium, protection, psychometry, strike,
      telekinesis, telepathy`,
  },
});

export const FANTASY_TRAITS = traits({
  Agility: {
    skills:
      'acrobatics, climbing, contortion, dodge, fighting, flying, jumping, melee combat, riding, stealth',
  },
  Coordination: { skills: 'charioteering, lockpicking, marksmanship, pilotry, sleight of hand, throwing' },
  Physique: { skills: 'lifting, running, stamina, swimming' },
  Intellect: {
    skills: 'cultures, devices, healing, navigation, reading/writing, scholar, speaking, trading, traps',
  },
  Acumen: {
    skills: `artist, crafting, disguise, gambling, hide, investigation, know-how, search, streetwise, survival,
      tracking`,
  },
  Charisma: { skills: 'animal handling, bluff, charm, command, intimidation, mettle, persuasion' },
  Magic: MAGIC,
  Miracles: { extranormal: true, skills: 'divination, favor, strife' },
});

export const SPACE_TRAITS = traits({
  Agility: {
    skills: `acrobatics, brawling, dodge, firearms, flying/0-G, melee combat, missile weapons, riding, running,
      sleight of hand, throwing`,
  },
  Strength: { skills: 'climb/jump, lift, stamina, swim' },
  Mechanical: {
    skills: 'comm, exoskeleton operation, gunnery, navigation, piloting, sensors, shields, vehicle operation',
  },
  Knowledge: {
    skills: `aliens, astrography, bureaucracy, business, cultures, intimidation, languages, scholar,
      security regulations, streetwise, survival, tactics, willpower`,
  },
  Perception: {
    skills: `artist, bargain, command, con, forgery, gambling, hide, investigation, know-how, persuasion, search,
      sneak`,
  },
  Technical: {
    skills: `armor repair, computer interface/repair, demolitions, exoskeleton repair, firearms repair,
      flight systems repair, gunnery repair, medicine, personal equipment repair, robot interface/repair, security,
      vehicle repair`,
  },
  Metaphysics: { extranormal: true, aliases: ['Extranormal'], skills: 'channel, sense, transform' },
});
