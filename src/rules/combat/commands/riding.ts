import { totalNeeded } from '../../dice/outcome';
import type { Actor } from '../../kernel/campaign';
import { invalid, isRefusal, Refusal } from '../../kernel/refusal';
import { modifying } from '../../rulesets/effect';
import type { AttemptFields, RollExtras } from '../../sheets/attempt';
import { isHurt } from '../../sheets/health';
import { checkMayCommand } from '../../sheets/ownership';
import { forcedTraitRoll } from '../../sheets/rolls';
import { contestEffects, diceIn, difficultiesIn, readSituations } from '../../sheets/situations';
import { bestTrait, type Trait } from '../../sheets/traits';
import { vehicleRules } from '../../sheets/vehicles/vehicle';
import { actionPenaltyOf, planActionRoll } from '../action-rolls';
import { Fight } from '../fight';
import { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import type { Step } from '../state/step';
import { rollCheck } from '../vehicles/piloting';

export function willOf(fight: ReadonlyFight, animal: string): Trait {
  const { ruleset } = fight;
  return bestTrait(
    ruleset,
    fight.sheet(animal),
    vehicleRules(ruleset).riding?.will ?? ruleset.purposes.consciousness,
    'will',
  );
}

export function rollWill(fight: Fight, animal: string): number {
  const roll = forcedTraitRoll(fight.ruleset, fight.sheet(animal), willOf(fight, animal), {
    purpose: 'will',
    encounter: fight.id,
  });
  return fight.rollForced(animal, roll).total;
}

/** Plans a rider's roll against the will of a mount, and gives the function that makes it. The rider wins a tie. */
export function planRiding(
  fight: ReadonlyFight,
  who: Combatant,
  mount: string,
  fields: RollExtras & { readonly situations?: readonly string[] },
): ((fight: Fight) => Step[]) | Refusal {
  const { ruleset } = fight;
  const { riding } = vehicleRules(ruleset);
  if (!riding)
    return invalid('not-in-this-game', '', `A mount always obeys in ${ruleset.name}. Send "move".`);
  const situations = readSituations({ name: ruleset.name, situations: riding.situations }, fields.situations);
  if (isRefusal(situations)) return situations;

  const effects = contestEffects({ effects: diceIn(situations), harder: difficultiesIn(situations) });
  if (isHurt(ruleset, fight.sheet(mount)))
    effects.push(modifying('wounded mount', 'roll', { flat: riding.wounded }));
  const trait = bestTrait(ruleset, fight.sheet(who.id), riding.trait, 'riding');
  const spec = planActionRoll(
    fight,
    who.id,
    { purpose: 'riding', trait, penalty: actionPenaltyOf(fight, who), effects },
    fields,
  );
  if (isRefusal(spec)) return spec;
  return (fight) => {
    fight.involve(mount);
    const check = rollCheck(fight, who.id, spec, {
      difficulty: 0,
      consequence: { on: 'obedience', carrier: mount },
      opponent: mount,
    });
    return [{ ...check, difficulty: rollWill(fight, mount) - totalNeeded(ruleset, 0) }];
  };
}

/** Refuses points on a roll that a mount makes, unless the sender may spend the mount's own. */
export function checkPointsOfMount(
  fight: ReadonlyFight,
  actor: Actor,
  mount: string,
  { characterPoints, fatePoint, heroPoints, luck, using }: AttemptFields,
): Refusal | undefined {
  const spends = [characterPoints, fatePoint, heroPoints, luck, using?.length].some(Boolean);
  return spends
    ? checkMayCommand(actor, fight.sheet(mount))?.followedBy('A mount makes this roll, and pays for it.')
    : undefined;
}
