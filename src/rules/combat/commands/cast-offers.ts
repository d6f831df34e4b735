import { rungs } from '../../dice/outcome';
import { inChat } from '../../kernel/chat';
import { defined } from '../../kernel/objects';
import type { PowerRule } from '../../rulesets/schema/powers';
import { liveEffects } from '../../sheets/active-effects';
import { isDead } from '../../sheets/health';
import { powersOf } from '../../sheets/powers/known';
import { changesTarget, isHostile, powerOf, traditionOf } from '../../sheets/powers/power';
import { attributeTrait, heldSkill, inOrder } from '../../sheets/traits';
import type { CastBody } from '../casting/cast-body';
import type { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import type { ForCombatant } from './command';
import { foesOf, type Offer } from './offers';

/** `available` lists only this many powers and targets, though any power may be cast on anyone. */
const MAX_POWERS = 24;
const MAX_TARGETS = 10;

export function castingsOf(fight: ReadonlyFight, who: Combatant): Offer<CastBody & ForCombatant>[] {
  const { ruleset } = fight;
  const sheet = fight.sheet(who.id);
  const repeatable = liveEffects(sheet).flatMap(({ repeats }) =>
    repeats ? powerOf(ruleset, repeats.power) : [],
  );
  const powers = new Map([...repeatable, ...powersOf(ruleset, sheet)].map((power) => [power.name, power]));
  // A power that leaves its difficulty to the game master is offered at the middle of the ladder.
  const usual = rungs(ruleset).at(2) ?? rungs(ruleset).at(-1);

  return [...powers.values()].slice(0, MAX_POWERS).flatMap((power) => {
    const isRepeat = repeatable.some(({ name }) => name === power.name);
    const difficulty = power.difficulty === undefined && !isRepeat ? (usual?.value ?? 0) : undefined;
    const actions = power.aim !== undefined && traditionOf(ruleset, power).aimIsAction ? 2 : 1;
    return targetsFor(fight, who, power).flatMap((target) =>
      (isRepeat ? [undefined] : choicesFor(fight, who, power, target)).map((trait) => {
        const body = defined({ combatant: who.id, power: power.name, target, trait, difficulty });
        const detail = [trait, difficulty].filter((part) => part !== undefined).join(', ');
        const what = inChat(detail ? `${power.name} (${detail})` : power.name);
        const whom = target === who.id ? '' : ` on ${inChat(fight.name(target))}`;
        return { body, actions, text: `${isRepeat ? 'Repeat' : 'Cast'} ${what}${whom}` };
      }),
    );
  });
}

function targetsFor(fight: ReadonlyFight, who: Combatant, power: PowerRule): string[] {
  const bearsPower = ({ id }: Combatant): boolean =>
    liveEffects(fight.sheet(id)).some(({ casting, announced }) => casting && announced);
  const isAlly = ({ id, side }: Combatant): boolean =>
    side === who.side && !isDead(fight.ruleset, fight.sheet(id));
  let targets = [who];
  if (isHostile(fight.ruleset, power)) targets = foesOf(fight, who);
  else if (power.dispels) targets = fight.combatants.filter(bearsPower);
  else if (changesTarget(power))
    targets = [who, ...fight.combatants.filter((one) => one.id !== who.id && isAlly(one))];
  return targets.slice(0, MAX_TARGETS).map(({ id }) => id);
}

/** Each attribute is offered for the caster, and otherwise only the first trait that fits. */
function choicesFor(
  fight: ReadonlyFight,
  who: Combatant,
  { choose }: PowerRule,
  target: string,
): (string | undefined)[] {
  if (!choose) return [undefined];
  const { ruleset } = fight;
  const sheet = fight.sheet(who.id);
  const names =
    choose.of === 'skill'
      ? sheet.skills.map((skill) => heldSkill(ruleset, skill).name)
      : inOrder(ruleset.attributes)
          .map((id) => attributeTrait(ruleset, sheet, id))
          .flatMap(({ name, rating }) => (rating > 0 ? name : []));
  return names.slice(0, target === who.id && choose.of !== 'skill' ? MAX_TARGETS : 1);
}
