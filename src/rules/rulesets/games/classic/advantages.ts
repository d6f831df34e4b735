import { FUNDS } from '../../schema/money';
import type { OptionRule } from '../../schema/options';
import { atAnyRank, type OptionParts, switchedWhen, toChosen, toRolls } from '../lists';

const advantage = (name: string, description: string, parts: OptionParts): OptionRule => ({
  name,
  kind: 'advantage',
  description,
  price: 1,
  ...parts,
});

export const ADVANTAGES: readonly OptionRule[] = [
  advantage('Authority', 'An office or a rank that others must heed.', { maxRank: 3, judged: true }),
  advantage('Contacts', 'People who will do a favor when asked.', { maxRank: 4, judged: true }),
  advantage('Cultures', 'At home with the ways of a people.', {
    maxRank: 4,
    ...switchedWhen('Dealing with that people.', atAnyRank(toRolls('+1'))),
    judged: true,
  }),
  advantage('Equipment', 'Gear that a beginner could not otherwise have.', { maxRank: 4, judged: true }),
  advantage('Fame', 'Recognized if 3D reaches Moderate, and from rank 2 far more easily at home.', {
    maxRank: 3,
    judged: true,
  }),
  advantage('Patron', 'A backer who pays for ventures, and expects a return.', { maxRank: 3, judged: true }),
  advantage('Size: Large', 'Bigger than a human, by 3 of scale a rank.', {
    aliases: ['Size', 'Size: Big'],
    most: 1,
    modifiers: [{ on: 'scale', add: '+3' }],
  }),
  advantage('Size: Small', 'Smaller than a human, by 3 of scale a rank.', {
    aliases: ['Size: Tiny'],
    most: 1,
    modifiers: [{ on: 'scale', add: '-3' }],
  }),
  advantage('Trademark Specialization', 'Known far and wide for one specialization, and with reason.', {
    maxRank: 1,
    most: 2,
    choose: { of: 'specialization' },
    modifiers: [toChosen('+2D')],
  }),
  advantage('Wealth', 'Each rank is +2 to Funds totals, or $5,000 a month.', {
    modifiers: [toRolls('+2', FUNDS)],
  }),
];
