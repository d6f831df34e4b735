import type { Ruleset } from '../../rulesets/ruleset';

const adds = (on: string, add: string) => ({ on, add });

/** House rules that give any game a power of each kind, which every character has the dice to cast. */
export function sorceryFor({ purposes, attributes, ratings, ladder }: Ruleset) {
  const [skill, will] = [purposes.initiative, purposes.consciousness].map((purpose) =>
    purpose.attributes.find((id) => id in attributes),
  );
  const dice = ratings.style === 'die-size' ? 'd6' : ratings.style === 'number' ? '4' : '4D';
  const difficulty = Math.min(...Object.values(ladder).map(({ value }) => value)) + 1;
  const power = (name: string, more: object) => ({ name, tradition: 'hedge', skill, difficulty, ...more });
  const option = (name: string, more: object) => ({ name, kind: 'knack', price: 0, ...more });
  return {
    effects: { 'hedge-weary': { name: 'Hedge weary', modifiers: [adds('move', '-1')], stacking: 'add' } },
    optionKinds: { knack: { name: 'knack' } },
    options: {
      'hedge-horns': option('Hedge horns', { weapon: { damage: dice }, modifiers: [adds('piercing', '+1')] }),
      'hedge-luck': option('Hedge luck', {
        switched: { when: 'Now.', modifiers: [adds('roll', '+1')], uses: 2, rounds: 1 },
      }),
      'hedge-fury': option('Hedge fury', { switched: { when: 'Once.', modifiers: [adds('damage', '+1')] } }),
    },
    traditions: { hedge: { name: 'Hedge', bonus: 0.5, lockout: true, after: { failure: 'hedge-weary' } } },
    powers: {
      'hedge-bolt': power('Hedge bolt', { aim: skill, damage: { dice }, targets: 2, repeatsFor: 2 }),
      'hedge-grip': power('Hedge grip', {
        difficulty: 0,
        resistedBy: will,
        effect: { forbids: ['act'], rounds: 1 },
      }),
      'hedge-ward': power('Hedge ward', {
        also: [{ skill: will, difficulty }],
        effect: { modifiers: [adds('armor', '+1D')], untilHurt: true },
        casterEffect: { modifiers: [adds('attack', '-1')] },
      }),
      'hedge-cure': power('Hedge cure', { heals: { dice } }),
      'hedge-break': power('Hedge break', { dispels: {} }),
      'hedge-rite': power('Hedge rite', { castingRounds: 2, damage: { dice, stun: true } }),
    },
  };
}
