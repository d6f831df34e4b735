/** The bounds that the rules put on one command or one campaign. After a change, run `npm run error-docs`. */
export const LIMITS = {
  notationLength: 200,
  labelLength: 200,
  nameLength: 100,
  noteLength: 20_000,
  dicePerRoll: 500,
  dicePerRequest: 2000,
  diceForOdds: 200,
  rollsPerBatch: 100,
  members: 500,
  characters: 5000,
  combatants: 200,
  unfinishedEncounters: 200,
  traitsPerCharacter: 500,
  charactersPerImport: 500,
  simulatedRounds: 100,
} as const;
