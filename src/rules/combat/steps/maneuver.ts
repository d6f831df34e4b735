import type { AttackOption } from '../../rulesets/schema/attack-options';
import { moveGear } from '../../sheets/gear';
import { gainCondition, HELD, isDead, PRONE } from '../../sheets/health';
import { forcedTraitRoll } from '../../sheets/rolls';
import { traitFor } from '../../sheets/traits';
import { weaponInHand } from '../../sheets/weapons';
import { optionsTaken } from '../attack-options';
import { inflict } from '../effects';
import { endLasting } from '../expire';
import type { Fight } from '../fight';
import type { Hindrance } from '../state/events';
import { type Hold, holdBy } from '../state/lasting';
import type { Step } from '../state/step';
import type { StepHandler } from './handler';

type Outcome = (fight: Fight, step: Step<'maneuver'>) => void;

function seize(fight: Fight, target: string, state: Hindrance, hold: Hold): void {
  fight.apply(gainCondition(fight.sheet(target), HELD));
  fight.update(target, { hold });
  fight.recordBy(target, { type: 'combatant-hindered', state });
}

const OUTCOMES: Record<NonNullable<AttackOption['outcome']>, Outcome | null> = {
  prone(fight, { target }) {
    fight.apply(gainCondition(fight.sheet(target), PRONE));
    fight.recordBy(target, { type: 'combatant-hindered', state: 'prone' });
  },
  held: (fight, { attack, target }) => seize(fight, target, 'held', holdBy(attack.attacker)),
  pinned: (fight, { attack, target }) =>
    seize(fight, target, 'pinned', { ...holdBy(attack.attacker), pins: true }),
  entangled: (fight, { attack, target, damage }) =>
    seize(fight, target, 'entangled', { ...holdBy(attack.attacker), until: [], strength: damage }),
  disarmed: disarm,
  // A knockout is part of the blow itself.
  knockout: null,
};

/** A target that has not yet acted may hold on, with a roll of strength that is higher than the damage. */
function disarm(fight: Fight, { attack, target, damage }: Step<'maneuver'>): void {
  const { ruleset } = fight;
  const sheet = fight.sheet(target);
  const item = weaponInHand(sheet);
  if (!item || item.weapon.natural) return;
  if (fight.isAble(target) && fight.combatant(target).lastTurn < fight.state.round) {
    const grip = forcedTraitRoll(ruleset, sheet, traitFor(ruleset, sheet, 'damage'), {
      purpose: 'grip',
      encounter: fight.id,
    });
    const { total } = fight.rollForced(target, grip);
    const success = total > damage;
    fight.recordBy(target, {
      type: 'check-made',
      purpose: 'grip',
      total,
      difficulty: damage,
      success,
      opponent: attack.attacker,
    });
    if (success) return;
  }
  fight.apply(moveGear(ruleset, fight.sheet(target), item, 'dropped'));
  fight.recordBy(target, { type: 'combatant-hindered', state: 'disarmed', weapon: item.name });
}

export const maneuverStep: StepHandler<'maneuver'> = {
  take(fight, step) {
    const { attack, target } = step;
    if (isDead(fight.ruleset, fight.sheet(target))) return [];
    for (const { outcome, effect, hold } of optionsTaken(fight.combat, attack)) {
      if (hold === 'ends') endLasting(fight, target, 'hold');
      if (outcome) OUTCOMES[outcome]?.(fight, step);
      inflict(fight, target, effect);
    }
    return [];
  },
};
