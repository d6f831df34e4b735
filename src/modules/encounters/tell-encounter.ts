import { counted, inChat } from '../../rules/kernel/chat';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import { type Level, loggedLevel } from '../../rules/rulesets/wound-track';
import type { HealthView } from '../characters/character.view';
import { shortList, tellAilments, tellHitPoints } from '../characters/tell-character';
import type { CombatantView, EncounterView } from './encounter.view';

/** A fight may have hundreds of combatants, and its line names only this many of the hurt. */
const MAX_HURT = 4;

type Shown = Pick<
  EncounterView,
  'name' | 'status' | 'round' | 'active' | 'interrupted' | 'combatants' | 'pending'
>;

/**
 * `“The ford”, round 2: Kestrel's turn. Hurt: Bandit (wounded, prone).`
 * It reads only a view and the rules, so it cannot say what the view hides.
 */
export function tellEncounter(ruleset: Ruleset, view: Shown): string {
  return [tellProgress(view), tellQuestion(view), tellHurt(ruleset, view.combatants)]
    .filter(Boolean)
    .join(' ');
}

const combatantIn = ({ combatants }: Shown, id: string | null): CombatantView | undefined =>
  id === null ? undefined : combatants.find((one) => one.id === id);

function tellProgress(view: Shown): string {
  const { status, round, combatants } = view;
  const title = `“${inChat(view.name)}”`;
  if (status === 'preparing')
    return `${title} has ${counted(combatants.length, 'combatant')}, and has not started.`;
  if (status === 'ended') return round > 0 ? `${title} ended in round ${round}.` : `${title} was called off.`;
  const [active, interrupted] = [combatantIn(view, view.active), combatantIn(view, view.interrupted)];
  if (!active) return `${title}, round ${round}.`;
  const turn = interrupted
    ? `${inChat(active.name)} cuts into ${inChat(interrupted.name)}'s turn`
    : `${inChat(active.name)}'s turn`;
  return `${title}, round ${round}: ${turn}.`;
}

function tellQuestion(view: Shown): string | undefined {
  const { pending } = view;
  // A question that is kept from this viewer has no options, and its text already says who decides.
  if (!pending?.options.length) return pending?.text;
  const asked = combatantIn(view, pending.combatant);
  if (pending.kind === 'wild-one') return pending.text;
  return `${asked?.member ? `${inChat(asked.name)}'s player` : 'The game master'} is asked: ${pending.text}`;
}

function tellHurt(ruleset: Ruleset, combatants: readonly CombatantView[]): string | undefined {
  const levels = new Map<string, Level>();
  const levelOf = ({ wound }: HealthView): Level => {
    const level = levels.get(wound) ?? loggedLevel(ruleset, wound);
    levels.set(wound, level);
    return level;
  };
  const hurt = combatants.filter(
    (one): one is CombatantView & { health: HealthView } =>
      one.health !== null &&
      (levelOf(one.health).rank > 0 || one.health.hitPoints !== one.health.maxHitPoints),
  );
  // The line never says that nobody is hurt, since a closed sheet may have lost hit points.
  if (hurt.length === 0) return undefined;

  const playersFirst = [...hurt.filter(({ member }) => member), ...hurt.filter(({ member }) => !member)];
  const told = shortList(playersFirst, MAX_HURT, ({ name, health }) => {
    const state = [...tellAilments(levelOf(health), health), ...tellHitPoints(ruleset, health)];
    return `${inChat(name)} (${state.join(', ')})`;
  });
  return `Hurt: ${told}.`;
}
