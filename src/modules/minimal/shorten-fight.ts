import type { Happening } from '../../rules/combat/state/events';
import type { CommandResultView, EncounterView } from '../encounters/encounter.view';
import type { MinimalView } from './minimal.view';
import { keep, shortSubject, withNotes } from './shorten';

/** The checks that a command is sent for. Others, such as the roll to stay alive, only happen along the way. */
const CHOSEN_CHECKS: ReadonlySet<string> = new Set(['check', 'spell', 'medicine']);

function standing({ status, round, active, combatants, pending, available }: EncounterView) {
  const who = combatants.find(({ id }) => id === active);
  return {
    status,
    round,
    turn: who ? { id: who.id, name: who.name, member: who.member, actionsLeft: who.actionsLeft } : null,
    pending,
    available: available.map(({ id, text }) => ({ id, text })),
  };
}

export const shortEncounter = (encounter: EncounterView): MinimalView => ({
  ...keep(encounter, 'id', 'name', 'version'),
  ...standing(encounter),
});

/** Finds the attack that a command's events judge, or else its check. */
function verdictIn(events: readonly Happening[]) {
  const attacks = events.filter((event) => event.type === 'attack-hit' || event.type === 'attack-missed');
  const [attack] = attacks;
  if (attack) {
    const success = attacks.some(({ type }) => type === 'attack-hit');
    return { combatant: attack.combatant, purpose: 'attack', total: attack.total, success };
  }
  return events
    .filter((event) => event.type === 'check-made')
    .find(({ purpose }) => CHOSEN_CHECKS.has(purpose));
}

export function shortResult(result: CommandResultView): MinimalView {
  const verdict = verdictIn(result.events as readonly Happening[]);
  const roll = result.rolls.findLast(
    ({ purpose, character }) => purpose === verdict?.purpose && character === verdict.combatant,
  );
  const short = {
    ...keep(result, 'hidden'),
    id: roll?.id ?? null,
    total: verdict?.total ?? null,
    success: verdict?.success ?? null,
    encounter: shortSubject(result.encounter),
    ...standing(result.encounter),
  };
  return withNotes(short, result.notes, result.rolls);
}
