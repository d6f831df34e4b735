import type { WriteOutcome } from '../../platform/ledger/write-request';
import { unitOf } from '../../rules/combat/vehicles/motion';
import { headlineOf } from '../../rules/commands/character/tell';
import { eventOf } from '../../rules/commands/events';
import type { Rule } from '../../rules/commands/rule';
import { addVehicleEffect, damageVehicle } from '../../rules/commands/vehicle';
import { asSheetEvent, type JumpMade, type RepairTried } from '../../rules/commands/vehicle-events';
import { jumpVehicle } from '../../rules/commands/vehicle/jump';
import { repairVehicle } from '../../rules/commands/vehicle/repair';
import { inChat, listed } from '../../rules/kernel/chat';
import { LIMITS } from '../../rules/kernel/limits';
import type { Named } from '../../rules/kernel/names';
import { isRefusal } from '../../rules/kernel/refusal';
import { clockOf } from '../../rules/kernel/time';
import { printRating } from '../../rules/rulesets/rating';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import { VEHICLE_PARTS } from '../../rules/rulesets/schema/vehicle-damage';
import { moveOf } from '../../rules/sheets/derived';
import { levelOf } from '../../rules/sheets/health';
import { printShieldSetting } from '../../rules/sheets/vehicles/arcs';
import { buildVehicle } from '../../rules/sheets/vehicles/build';
import { describeVehicle, printManeuverability, printMove } from '../../rules/sheets/vehicles/describe';
import { maneuverabilityOf, shieldsOf, topSpeedOf } from '../../rules/sheets/vehicles/handling';
import { describeMountedWeapon } from '../../rules/sheets/vehicles/mounted-weapons';
import { tellLoss } from '../../rules/sheets/vehicles/take-hit';
import {
  classOf,
  isVehicle,
  type NewVehicleSheet,
  type VehicleSheet,
} from '../../rules/sheets/vehicles/vehicle';
import { weaponsOf } from '../../rules/sheets/weapons';
import { withIds } from '../catalog/catalog.service';
import { viewEffect, viewEffects } from '../characters/show-effects';
import { CLOSED_SHEET } from '../characters/tell-character';
import { canRead, rollView, viewChatLines } from '../dice/show-rolls';
import {
  JumpView,
  RepairView,
  VehicleCommandView,
  VehicleDamageView,
  VehicleEffectGivenView,
} from './vehicle-command.dto';
import { VehicleTemplateView, VehicleView } from './vehicle.view';

function viewStats(ruleset: Ruleset, sheet: NewVehicleSheet) {
  const { externalId, open, notes, health, hover, arcs, ...stats } = describeVehicle(ruleset, sheet);
  const weapons = weaponsOf(sheet).map((item) => ({ id: item.id, ...describeMountedWeapon(ruleset, item) }));
  return { id: sheet.id, ...stats, unit: unitOf(ruleset, sheet), weapons };
}

/** Shows the whole sheet. The caller must have checked `maySee`. */
export function viewVehicle(ruleset: Ruleset, sheet: VehicleSheet): VehicleView {
  const { owner, externalId, open, notes, version, logIndex, health, vehicle } = sheet;
  const [move, { inAtmosphere }] = [moveOf(ruleset, sheet), classOf(ruleset, sheet)];
  const text = tellVehicle(ruleset, sheet);
  return {
    text,
    publicText: open ? text : CLOSED_SHEET,
    ...viewStats(ruleset, sheet),
    ...{ owner, externalId, open, notes, version, logIndex },
    hover: vehicle.hover === true,
    arcs: printShieldSetting(ruleset, vehicle.arcs),
    health: { wound: health.wound, conditions: health.conditions, damaged: health.damaged ?? {} },
    derived: {
      maneuverability: printManeuverability(ruleset, maneuverabilityOf(ruleset, sheet)),
      move: printMove(ruleset, move),
      atmosphereMove: inAtmosphere === undefined ? null : move * inAtmosphere,
      topSpeed: topSpeedOf(ruleset, sheet).id,
      shields: printRating(ruleset, shieldsOf(ruleset, sheet)),
    },
    effects: viewEffects(ruleset, sheet),
  };
}

/** `Wanderer is lightly damaged, and has lost 1D of Maneuverability.` */
function tellVehicle(ruleset: Ruleset, sheet: VehicleSheet): string {
  const level = levelOf(ruleset, sheet);
  const losses = VEHICLE_PARTS.flatMap((part) => {
    const lost = sheet.health.damaged?.[part];
    return lost && level.state !== 'dead' ? tellLoss(ruleset, { part, lost }) : [];
  });
  const state = level.rank > 0 ? inChat(level.name) : losses.length > 0 ? 'sound' : 'undamaged';
  return `${inChat(sheet.name)} is ${state}${losses.length > 0 ? `, and has lost ${listed(losses, 'and')}` : ''}.`;
}

/** A template that house rules have left without meaning is not listed. */
export function templatesOf(ruleset: Ruleset): (Named & { view: () => VehicleTemplateView })[] {
  return withIds(ruleset.vehicles?.templates).flatMap(({ id, name, aliases, description = null }) => {
    const sheet = buildVehicle(ruleset, { name, template: id }, { id, owner: null });
    return isRefusal(sheet)
      ? []
      : { name, aliases, view: () => ({ ...viewStats(ruleset, sheet), description }) };
  });
}

/** Finds the vehicle that a command was about, as the command left it. */
export function vehicleAfter({ entry: { body }, scene }: WriteOutcome): VehicleSheet {
  const sheet = scene.characters.get(headlineOf(body.events.map(asSheetEvent))?.character ?? '');
  if (!sheet || !isVehicle(sheet)) throw new RangeError(`Entry ${body.kind} is about no vehicle.`);
  return sheet;
}

/** Whoever may send a command for a vehicle may read its sheet. */
export function viewVehicleCommand(outcome: WriteOutcome, rule: Rule): VehicleCommandView {
  const { viewer, entry, scene } = outcome;
  const isShown = canRead(viewer, entry);
  const rolls = isShown ? entry.body.rolls.slice(0, LIMITS.rollsPerBatch) : [];
  return {
    ...viewChatLines(viewer, entry, rule),
    vehicle: viewVehicle(scene.ruleset, vehicleAfter(outcome)),
    rolls: rolls.map((_roll, position) => rollView(viewer, entry, position)),
    notes: isShown ? (entry.body.notes ?? []) : [],
  };
}

export function viewVehicleDamage(outcome: WriteOutcome): VehicleDamageView {
  const { viewer, entry } = outcome;
  const blow = canRead(viewer, entry) ? eventOf(entry.body.events, 'vehicle-blow-taken') : undefined;
  const view = viewVehicleCommand(outcome, damageVehicle);
  return {
    ...view,
    margin: blow?.margin ?? null,
    severity: blow?.severity ?? null,
    wound: view.vehicle.health.wound,
  };
}

export function viewVehicleEffect(outcome: WriteOutcome): VehicleEffectGivenView {
  const { entry, scene } = outcome;
  const added = eventOf(entry.body.events.map(asSheetEvent), 'effect-added');
  if (!added) throw new RangeError(`Entry ${entry.index} gives no effect.`);
  return {
    ...viewVehicleCommand(outcome, addVehicleEffect),
    effect: viewEffect(scene.ruleset, vehicleAfter(outcome), added.effect),
  };
}

/** The sender commands the one who rolled, and may know how it went even where the time that passed is hidden. */
function viewCrewTask(
  outcome: WriteOutcome,
  rule: Rule,
  { total, difficulty, minutes }: RepairTried | JumpMade,
) {
  const hidden = !canRead(outcome.viewer, outcome.entry);
  return {
    ...viewVehicleCommand(outcome, rule),
    total: hidden ? null : total,
    difficulty,
    minutes,
    clock: clockOf(outcome.scene.campaign),
    hidden,
  };
}

export function viewRepair(outcome: WriteOutcome): RepairView {
  const tried = eventOf(outcome.entry.body.events, 'repair-tried');
  if (!tried) throw new RangeError(`Entry ${outcome.entry.index} is no repair.`);
  const { success, percent, cost } = tried;
  return { ...viewCrewTask(outcome, repairVehicle, tried), success, percent, cost };
}

export function viewJump(outcome: WriteOutcome): JumpView {
  const jump = eventOf(outcome.entry.body.events, 'jump-made');
  if (!jump) throw new RangeError(`Entry ${outcome.entry.index} is no jump.`);
  return {
    ...viewCrewTask(outcome, jumpVehicle, jump),
    success: jump.outcome === 'arrives',
    outcome: jump.outcome,
  };
}
