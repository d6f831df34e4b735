export const PROMPT_KINDS = ['defense', 'boost', 'soak', 'next', 'interrupt', 'wild-one'] as const;

export type PromptKind = (typeof PROMPT_KINDS)[number];

/** The option that declines. Every prompt has it, but the choice of who goes next. */
export const NONE = 'none';

export interface Prompt {
  readonly kind: PromptKind;
  readonly combatant: string;
  readonly options: readonly string[];
  /** The purpose of the roll that could be boosted. */
  readonly purpose?: string;
  /** That roll's total, or the hit points that could be soaked. */
  readonly total?: number;
  /** The number that the roll is up against. */
  readonly opposing?: number;
  /** The zone of a blast that there is a chance to get clear of. */
  readonly zone?: number;
  /** The attacker, where there is one to answer. */
  readonly against?: string;
  /** The target, where someone else may defend it. */
  readonly protects?: string;
}
