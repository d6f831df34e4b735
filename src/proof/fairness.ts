/** How much a valid roll proves, from least to most. */
export const FAIRNESS = ['hidden', 'entered', 'seed', 'tamper-evident', 'provably-fair'] as const;
export type Fairness = (typeof FAIRNESS)[number];

export const lessFair = (one: Fairness, other: Fairness): Fairness =>
  FAIRNESS.indexOf(one) < FAIRNESS.indexOf(other) ? one : other;

export const FAIRNESS_MEANS: Readonly<Record<Fairness, string>> = {
  'provably-fair':
    'The sender named the commitment and added a client seed. If that seed was fresh, neither side could have chosen these dice.',
  'tamper-evident':
    'The dice follow from a seed that was fixed before the roll, and nobody has changed them since. Without both a client seed and a named commitment, the server could have picked that seed.',
  seed: 'The dice follow from a seed that the sender chose, so the sender could have known them in advance.',
  entered:
    'Somebody typed these faces in. The log proves what was typed and that it adds up, not what was thrown.',
  hidden:
    'Some or all of the dice are hidden from you. They are sealed in the log and can be checked once revealed.',
};
