import { possibleWards } from '../defenses';
import { NONE } from '../state/prompt';
import { afterDefense, react, reactionNamed } from './defend';
import type { StepHandler } from './handler';

/** The chance of the target's allies to protect it with a spell, one after another until a spell holds. */
export const wardStep: StepHandler<'ward'> = {
  ask(fight, { strike, casters: [caster] }) {
    if (!caster || caster.given || !fight.has(caster.who) || !fight.hasSay(caster.who)) return undefined;
    const options = possibleWards(fight, strike, caster.who).map(({ id }) => id);
    if (options.length === 0) return undefined;
    return {
      kind: 'defense',
      combatant: caster.who,
      options: [...options, NONE],
      against: strike.attacker,
      protects: strike.target,
    };
  },
  take(fight, { strike, protection, casters: [caster, ...casters] }, choice) {
    if (!caster || !fight.has(caster.who)) return [afterDefense({ strike, protection, casters })];
    const { who, given } = caster;
    const plan = given ?? (choice === NONE ? undefined : reactionNamed(fight, strike, choice, who));
    // The game master may have put the caster out while the target was deciding.
    const amount = plan && fight.isAble(who) ? react(fight, strike, who, plan).ward : 0;
    return [afterDefense({ strike, protection: { ...protection, ward: amount }, casters })];
  },
};
