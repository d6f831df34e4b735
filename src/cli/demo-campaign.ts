/** The sample campaign of `wild-die demo`, under the default rules. */
export const DEMO = {
  campaign: { name: 'The Sunken Road' },
  player: { name: 'Player one' },
  characters: [
    { name: 'Kestrel', template: 'explorer', owner: 'Player one' },
    { name: 'Bandit', template: 'thug' },
  ],
  encounter: {
    name: 'Ambush at the ford',
    prompts: 'never',
    combatants: [{ character: 'Kestrel' }, { character: 'Bandit', count: 2 }],
  },
};
