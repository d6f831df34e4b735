import type { RollSpec } from '../../dice/roll';
import { isSameJson } from '../../kernel/objects';
import { conflict, invalid, isRefusal, Refusal } from '../../kernel/refusal';
import { inPips } from '../../rulesets/rating';
import { ARCS } from '../../rulesets/schema/vehicle-stats';
import type { RollExtras } from '../../sheets/attempt';
import { hasCondition, loseCondition } from '../../sheets/health';
import type { ShieldSetting } from '../../sheets/sheet';
import { bestTrait } from '../../sheets/traits';
import { printShieldSetting, readShieldSetting } from '../../sheets/vehicles/arcs';
import type { ArcsDescription } from '../../sheets/vehicles/description';
import { SHIELDS_DOWN, shieldsOf, stationEffects } from '../../sheets/vehicles/handling';
import { vehicleRules, type VehicleSheet } from '../../sheets/vehicles/vehicle';
import { actionPenaltyOf, planActionRoll } from '../action-rolls';
import { checkOnlyAction, readyToAct, spendAction } from '../actions';
import { ROLL_FIELDS } from '../defenses';
import { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import { rollCheck } from '../vehicles/piloting';
import { ableAt, stationFor, vehicleAt } from '../vehicles/seats';
import type { CombatCommand, ForCombatant } from './command';
import { type Offer, onOwnTurn } from './offers';
import { notUsed } from './unused';

export interface ShieldsBody extends ForCombatant, RollExtras {
  /** Left out, it only restarts shields that have dropped. */
  readonly arcs?: ArcsDescription;
}

export interface ShieldsPlan {
  readonly who: string;
  readonly ship: string;
  readonly restarts: boolean;
  readonly setting?: { readonly arcs: ShieldSetting; readonly spec: RollSpec; readonly difficulty: number };
}

/** Splits a ship's shields among its quarters. To restart shields that have dropped takes the whole turn. */
export const shieldsCommand: CombatCommand<ShieldsBody, ShieldsPlan> = {
  offers: onOwnTurn(settingsOf),

  check(fight, actor, body) {
    const { ruleset } = fight;
    const who = readyToAct(fight, actor, body.combatant, 1);
    if (isRefusal(who)) return who;
    const ship = shipOf(fight, who);
    if (isRefusal(ship)) return ship;
    const [rule, most] = [vehicleRules(ruleset).shields, shieldsOf(ruleset, ship)];
    if (!rule || most === 0)
      return conflict(
        'no-shields',
        `${ship.name} has no shields${ship.vehicle.shields > 0 ? ' that work' : ''}.`,
      );
    const restarts = hasCondition(ship, SHIELDS_DOWN);
    const plan = (restarts ? checkOnlyAction(fight, who, 'Restarting the shields') : undefined) ?? {
      who: who.id,
      ship: ship.id,
      restarts,
    };
    if (isRefusal(plan) || (restarts && !body.arcs)) return plan;

    const arcs = readShieldSetting(ruleset, body.arcs ?? {}, most);
    if (isRefusal(arcs)) return arcs;
    const difficulty = rule.difficulties[Object.keys(arcs).length - 1];
    if (difficulty === undefined)
      return invalid(
        'unknown-arc',
        '/arcs',
        'Give the shields of at least one quarter, such as {"fore": "1D"}.',
      );
    const trait = bestTrait(ruleset, fight.sheet(who.id), rule.trait, 'shields');
    const spec = planActionRoll(
      fight,
      who.id,
      { purpose: 'shields', trait, penalty: actionPenaltyOf(fight, who), effects: stationEffects(ship) },
      body,
    );
    return isRefusal(spec) ? spec : { ...plan, setting: { arcs, spec, difficulty } };
  },

  unused: (_fight, body, { setting }) =>
    setting ? [] : notUsed(body, ROLL_FIELDS, 'a restart takes no roll'),

  play(fight, { who, ship, restarts, setting }) {
    fight.involve(ship);
    spendAction(fight, who, restarts);
    if (restarts) {
      fight.apply(loseCondition(fight.sheet(ship), SHIELDS_DOWN));
      fight.recordBy(who, { type: 'shields-restarted', ...fight.at(ship) });
    }
    if (!setting) return [];
    const { arcs, spec, difficulty } = setting;
    return [rollCheck(fight, who, spec, { difficulty, consequence: { on: 'shields', carrier: ship, arcs } })];
  },
};

/** The pilot works the shields while nobody else does. */
function shipOf(fight: ReadonlyFight, who: Combatant): VehicleSheet | Refusal {
  const piloted = vehicleAt(fight, who, 'pilot');
  return stationFor(fight, who, piloted && !ableAt(fight, piloted.id, 'shields') ? 'pilot' : 'shields');
}

/** All of the shields on each quarter, and an even split between fore and aft. */
function settingsOf(fight: ReadonlyFight, who: Combatant): Offer<ShieldsBody>[] {
  const ship = who.aboard ? shipOf(fight, who) : undefined;
  if (!ship || isRefusal(ship)) return [];
  const offer = (text: string, arcs?: ShieldSetting): Offer<ShieldsBody> => ({
    body: { combatant: who.id, ...(arcs && { arcs: printShieldSetting(fight.ruleset, arcs) }) },
    actions: 1,
    text,
  });
  if (hasCondition(ship, SHIELDS_DOWN)) return [offer('Restart the shields')];
  const all = shieldsOf(fight.ruleset, ship);
  const aft = inPips(Math.floor(all / 2));
  const settings = [
    ...ARCS.map((arc) => [`Shields to ${arc}`, { [arc]: all }] as const),
    ...(aft > 0 ? [['Shields fore and aft', { fore: inPips(all - aft), aft }] as const] : []),
  ];
  return settings
    .filter(([, arcs]) => !isSameJson(arcs, ship.vehicle.arcs))
    .map(([text, arcs]) => offer(text, arcs));
}
