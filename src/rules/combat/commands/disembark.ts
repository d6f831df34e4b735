import type { RollSpec } from '../../dice/roll';
import { inChat } from '../../kernel/chat';
import { conflict, isRefusal, Refusal } from '../../kernel/refusal';
import type { RollExtras } from '../../sheets/attempt';
import { bestTrait } from '../../sheets/traits';
import { classOf, vehicleRules, type VehicleSheet } from '../../sheets/vehicles/vehicle';
import { actionPenaltyOf, planActionRoll } from '../action-rolls';
import { spendActions } from '../actions';
import { ROLL_FIELDS } from '../defenses';
import { ReadonlyFight } from '../readonly-fight';
import { foreseeSecrets, mayTouchUnseen } from '../secrecy';
import type { Combatant } from '../state/encounter';
import { type Seat, STATIONS } from '../state/seat';
import type { VehicleConsequence } from '../state/step';
import { speedOf, strideOf } from '../vehicles/motion';
import { rollCheck } from '../vehicles/piloting';
import { checkSeat, leaveSeat, takeSeat } from '../vehicles/seating';
import { vehicleAt, vehicleIn } from '../vehicles/seats';
import { whoMoves } from './board';
import type { CombatCommand, ForCombatant } from './command';
import { onOwnTurn } from './offers';
import { notUsed } from './unused';

export interface DisembarkBody extends ForCombatant, RollExtras {}

export interface DisembarkPlan {
  readonly who: string;
  readonly mover: string;
  /** Where it ends up, if its vehicle is inside another. */
  readonly seat?: Seat;
  readonly jump?: {
    readonly spec: RollSpec;
    readonly difficulty: number;
    readonly consequence: VehicleConsequence;
  };
}

/** Gets off a mount or out of a vehicle, or launches a vehicle that is carried. From a moving one it is a jump. */
export const disembarkCommand: CombatCommand<DisembarkBody, DisembarkPlan> = {
  offers: onOwnTurn((fight, who) => {
    if (!who.aboard) return [];
    const { carrier, station } = who.aboard;
    const [vehicle, name] = [vehicleIn(fight, carrier), inChat(fight.name(carrier))];
    const verb = !vehicle ? 'Get off' : speedOf(fight, vehicle).level > 0 ? 'Jump from' : 'Get out of';
    const launches = station === 'pilot' && fight.combatant(carrier).aboard;
    return [
      { body: { combatant: who.id }, actions: 1, text: `${verb} ${name}` },
      ...(launches ? [{ body: { combatant: carrier }, actions: 1, text: `Launch ${name}` }] : []),
    ];
  }),

  check(fight, actor, body) {
    const moving = whoMoves(fight, actor, body);
    if (isRefusal(moving)) return moving;
    const { who, mover } = moving;
    if (!mover.aboard)
      return conflict('not-aboard', `${fight.name(mover.id)} is in no vehicle, and on no mount.`);
    const plan = { who: who.id, mover: mover.id };
    const outer = fight.combatant(mover.aboard.carrier).aboard;
    if (outer) {
      const seat = { carrier: outer.carrier, station: 'passenger' } as const;
      return checkSeat(fight, mover.id, seat) ?? { ...plan, seat };
    }
    const vehicle = mover === who ? vehicleAt(fight, who, ...STATIONS) : undefined;
    const jump = vehicle && planJump(fight, who, vehicle, body);
    return isRefusal(jump) ? jump : { ...plan, jump };
  },

  unused: (_fight, body, { jump }) => (jump ? [] : notUsed(body, ROLL_FIELDS, 'this takes no roll')),

  play(fight, { who, mover, seat, jump }) {
    fight.involve(mover);
    spendActions(fight, who);
    leaveSeat(fight, mover, jump ? 'jumps' : 'steps');
    if (seat) takeSeat(fight, mover, seat);
    if (!jump) return [];
    // A bad landing may put the jumper out, and end the round.
    foreseeSecrets(fight);
    if (mayTouchUnseen(fight)) fight.hide();
    const { spec, difficulty, consequence } = jump;
    return [rollCheck(fight, who, spec, { difficulty, consequence, opponent: consequence.carrier })];
  },
};

const KMH_PER_METRE_A_SECOND = 3.6;

function planJump(
  fight: ReadonlyFight,
  who: Combatant,
  vehicle: VehicleSheet,
  body: DisembarkBody,
): DisembarkPlan['jump'] | Refusal {
  const { ruleset, combat } = fight;
  const rule = vehicleRules(ruleset).bailingOut;
  const { level, multiple } = speedOf(fight, vehicle);
  if (!rule || level === 0) return undefined;

  const most = multiple * strideOf(fight, vehicle);
  const { moved } = fight.combatant(vehicle.id);
  const metres =
    (moved <= most && 2 * moved >= most ? moved : most) * (classOf(ruleset, vehicle).inAtmosphere ?? 1);
  const kmh = Math.round((metres / combat.roundSeconds) * KMH_PER_METRE_A_SECOND);
  const slow = multiple < 1;
  const difficulty = slow ? rule.slow : rule.fast + Math.floor(kmh / rule.harderEvery);
  const damage = slow && rule.slowFailure !== undefined ? null : Math.ceil(kmh / rule.damageEvery);

  const trait = bestTrait(ruleset, fight.sheet(who.id), rule.trait, 'jumping');
  const spec = planActionRoll(
    fight,
    who.id,
    { purpose: 'landing', trait, penalty: actionPenaltyOf(fight, who) },
    body,
  );
  return isRefusal(spec)
    ? spec
    : { spec, difficulty, consequence: { on: 'landing', carrier: vehicle.id, damage, slow } };
}
