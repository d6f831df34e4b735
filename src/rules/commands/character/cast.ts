import { checkAble } from '../../combat/actions';
import type { CastBody } from '../../combat/casting/cast-body';
import { findPower } from '../../combat/casting/find-power';
import { type CastPlan, planCasting } from '../../combat/casting/plan-casting';
import { targetsNamed } from '../../combat/casting/plan-targets';
import { playCasting } from '../../combat/commands/cast';
import type { Encounter } from '../../combat/state/encounter';
import { SHEETS, type Visibility } from '../../kernel/log';
import { gmOnly } from '../../kernel/permission';
import { isRefusal, Refusal } from '../../kernel/refusal';
import { allOf, pointingAt } from '../../kernel/results';
import type { PowerRule } from '../../rulesets/schema/powers';
import { about } from '../../sheets/events';
import { findCharacter } from '../../sheets/find-character';
import { mayCommand, mayHelp } from '../../sheets/ownership';
import { changesTarget, isAttack, isHostile } from '../../sheets/powers/power';
import type { Sheet } from '../../sheets/sheet';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
import { checkUnaided } from '../strict';
import { checkNotFighting, commandedAtPeace, type ForCharacter, spokenVisibility } from './access';
import { interludeOf, playIn, toldAs } from './interlude';

export interface CastCommand extends ForCharacter, CastBody {
  /** All the actions of the round. */
  readonly actions?: number;
  readonly visibility?: Visibility;
}

interface Plan extends CastPlan {
  readonly sheet: Sheet;
  readonly encounter: Encounter;
  readonly visibility: Visibility;
}

const IN_A_FIGHT = 'Use the encounter’s "cast" command.';

export const castPower: Rule<CastCommand, Plan> = {
  ...toldAs('uses a power'),
  kind: 'character-cast',
  needs: () => [SHEETS],
  check(scene, command) {
    const sheet = commandedAtPeace(scene, command, IN_A_FIGHT);
    if (isRefusal(sheet)) return sheet;
    const aided = checkUnaided(scene, command);
    if (aided) return aided;
    const named = targetsNamed(command);
    const found = findPower(scene.ruleset, sheet, command.power, named.length);
    if (isRefusal(found)) return found;
    const targets = allOf(named.map(({ typed, pointer }) => findTarget(scene, found.power, typed, pointer)));
    if (isRefusal(targets)) return targets;

    const fight = interludeOf(scene, [sheet, ...targets], command.actions);
    const ids = targets.map(({ id }) => id);
    const [target, others] = command.target === undefined ? [undefined, ids] : [ids[0], ids.slice(1)];
    const body = { ...command, target, targets: others };
    const plan =
      checkAble(fight, sheet.id) ?? planCasting(fight, scene.actor, fight.combatant(sheet.id), body);
    if (isRefusal(plan)) return plan;

    const { visibility = usualVisibility(scene, found.power, sheet, targets) } = command;
    const casting = { ...plan.casting, cast: { ...plan.casting.cast, announced: visibility === 'public' } };
    return { ...plan, casting, sheet, encounter: fight.encounter, visibility };
  },
  play: (scene, { sheet, encounter, ...plan }, dice) =>
    playIn(scene, encounter, dice, (fight) => {
      fight.emit({ type: 'power-used', ...about(sheet) });
      return playCasting(fight, plan);
    }),
  visibility: (_scene, plan) => plan.visibility,
};

/** To resist a power or to be healed by one shows the numbers of a sheet. */
function usualVisibility(
  { ruleset }: Scene,
  power: PowerRule,
  caster: Sheet,
  targets: readonly Sheet[],
): Visibility {
  const showsSheets = isHostile(ruleset, power) || power.heals !== undefined;
  const isClosed = (targets.length > 0 ? targets : [caster]).some(({ open }) => !open);
  return showsSheets && isClosed ? 'private' : spokenVisibility(caster);
}

/** Outside a fight a player may help the party, but it is for the game master to let a power loose on anyone else. */
function findTarget(scene: Scene, power: PowerRule, typed: string, pointer: string): Sheet | Refusal {
  const { actor } = scene;
  const target = pointingAt(pointer, findCharacter(scene, typed));
  if (isRefusal(target)) return target;
  const isAllowed =
    mayCommand(actor, target) ||
    (mayHelp(actor, target) && !isHostile(scene.ruleset, power)) ||
    !(changesTarget(power) || isAttack(power));
  return (
    (isAllowed ? undefined : gmOnly(actor, `cast ${power.name} on that character outside a fight`)) ??
    checkNotFighting(scene, target, 'The game master can have the caster "join" it, and cast there.') ??
    target
  );
}
