import type { Against } from './attack';
import { attacksIn, type Step } from './step';

/** What is left of a step once someone has gone from the fight. A step that they had no part in is given back as it is. */
export function stepWithout(step: Step, id: string): Step | undefined {
  if (attacksIn(step).some(({ attacker, from }) => attacker === id || from === id)) return undefined;
  const isGone = ({ target }: Against): boolean => target === id;
  const others = <Target extends Against>(all: readonly Target[]): Target[] =>
    all.filter((one) => !isGone(one));
  switch (step.do) {
    case 'defend':
    case 'ward':
    case 'land':
    case 'blast':
    case 'clear': {
      if (![...step.waiting, ...step.done].some(isGone)) return step;
      const queue = { attack: step.attack, waiting: others(step.waiting), done: others(step.done) };
      if (queue.waiting.length + queue.done.length === 0) return undefined;
      return step.do !== 'ward' ? { ...step, ...queue } : { do: 'defend', ...queue };
    }
    case 'press':
      if (step.victims.every(isGone)) return undefined;
      return step.victims.some(isGone) ? { ...step, victims: others(step.victims) } : step;
    case 'resist':
    case 'soak':
      return isGone(step.victim) ? undefined : step;
    case 'check':
      if ('carrier' in step.consequence && step.consequence.carrier === id) return undefined;
      if (step.consequence.on === 'ram' && step.consequence.target === id) return undefined;
      if (step.consequence.on === 'patient' && step.consequence.patient === id) return undefined;
      if (
        step.consequence.on === 'teamwork' &&
        step.consequence.attacks.some(({ against }) => isGone(against))
      )
        return undefined;
      return step.who === id ? undefined : step;
    case 'cast': {
      const { cast, targets } = step.casting;
      if (cast.by === id || targets.every(isGone)) return undefined;
      return targets.some(isGone)
        ? { ...step, casting: { ...step.casting, targets: others(targets) } }
        : step;
    }
    case 'affect':
      return step.cast.by === id || step.target === id ? undefined : step;
    case 'maneuver':
      return step.target === id ? undefined : step;
    case 'wait':
      return step.who === id || step.attacker === id ? undefined : step;
    case 'recur':
    case 'guard':
    case 'survive':
      return step.who === id ? undefined : step;
    case 'combine':
    case 'pass':
    case 'start-round':
      return step;
  }
}
