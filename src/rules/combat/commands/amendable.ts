import { isCorrected } from '../../kernel/revisions';
import type { ReadonlyFight } from '../readonly-fight';
import { mayTouchUnseen, secretRollers } from '../secrecy';
import { awaitsSecrets } from '../secrets-ahead';
import type { Pause } from '../state/encounter';
import { rollsOf, type Step } from '../state/step';

/** An entry can be blind with nobody secret in it, and an amendment of its roll must be blind too. */
export const holdsBlindRoll = ({ ruleset, scene }: ReadonlyFight, step: Step): boolean =>
  isCorrected(ruleset, 'amendments-match-their-rolls') &&
  rollsOf(step).some(({ index }) => scene.entries.get(index)?.visibility === 'blind');

/**
 * The log lets a roll be amended once, in an entry as visible as its own. An undo can bring back a roll that has been
 * amended, and a ruling made during the pause can leave a public roll with secret dice right behind it.
 */
export function mayAmend(fight: ReadonlyFight, pause: Pause, step: Step): boolean {
  if (!isCorrected(fight.ruleset, 'amendments-match-their-rolls')) return true;
  return rollsOf(step).every(({ index, roll }) => {
    const entry = fight.scene.entries.get(index);
    if (!entry || roll in entry.amendedIn) return false;
    if (entry.visibility === 'blind') return true;
    if (pause.secrets.length > 0 || mayTouchUnseen(fight)) return false;
    if (holdsBlindRoll(fight, step) || awaitsSecrets(fight, pause.steps)) return false;
    return secretRollers(fight).length === 0 || !mayEndRound(fight, pause);
  });
}

/** Damage that needs no roll to hit, such as a fall or a parried blade, can put out whoever's turn it is. */
const mayHurt = (step: Step, id: string): boolean => 'victim' in step && step.victim.target === id;

/** Whether the rest of a paused command could hand on the turn. */
function mayEndRound(fight: ReadonlyFight, { steps }: Pause): boolean {
  const { active, interrupted } = fight.state;
  if (interrupted === null)
    return active === null || !fight.isAble(active) || steps.some((step) => mayHurt(step, active));
  return !fight.isAble(interrupted) || steps.some((step) => 'attack' in step || 'casting' in step);
}
