import { checkNotVehicle } from '../../combat/vehicles/seats';
import { printParts } from '../../dice/adjustments';
import { buyDice } from '../../dice/amend';
import type { PrintedModifier, RollSpec } from '../../dice/roll';
import { tellModifiers } from '../../dice/tell';
import { SHEETS, type Visibility } from '../../kernel/log';
import { gmOnly } from '../../kernel/permission';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { under } from '../../kernel/results';
import { isCorrected } from '../../kernel/revisions';
import type { Ruleset } from '../../rulesets/ruleset';
import { trackOf } from '../../rulesets/wound-track';
import { useUp } from '../../sheets/active-effects';
import { luckOf } from '../../sheets/attempt';
import { checkOneSource, type HazardFields, readHazard } from '../../sheets/dangers';
import { about, type CharacterEvent, type SheetChange } from '../../sheets/events';
import { after } from '../../sheets/evolve';
import { checkStunnable } from '../../sheets/harm';
import { keepConscious, takeBlow } from '../../sheets/injury';
import { sheetVisibility } from '../../sheets/ownership';
import { payFor } from '../../sheets/points';
import { checkFateAgainstDamage, type Incoming, resistanceTo } from '../../sheets/resistance';
import type { Sheet } from '../../sheets/sheet';
import { takeHit } from '../../sheets/vehicles/take-hit';
import { isVehicle } from '../../sheets/vehicles/vehicle';
import { eventOf } from '../events';
import { type DiceOrTotal, planAmount, throwAmount } from '../roll/damage';
import type { PlannedRoll } from '../roll/planning';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
import { commandedAtPeace, type ForCharacter } from './access';
import { checkAlive } from './attempt';
import { endedByHurt } from './interlude';
import {
  partDamaged,
  sentences,
  subjectName,
  summarizeAs,
  tellChanges,
  tellPartLost,
  tellRolls,
} from './tell';

export interface CharacterDamageCommand extends ForCharacter, HazardFields {
  readonly damage?: DiceOrTotal;
  /** The game master's word, in place of the sheet's toughness and armor. */
  readonly resistance?: DiceOrTotal;
  readonly stun?: boolean;
  readonly energy?: boolean;
  /** False where armor is no help. */
  readonly armor?: boolean;
  /** Doubles the toughness in the resistance roll. */
  readonly fatePoint?: boolean;
  /** Buys dice for the resistance roll. */
  readonly characterPoints?: number;
  /** Spends luck to soften the hit, if it turns out to need softening. */
  readonly luck?: boolean;
  readonly visibility?: Visibility;
}

export interface BlowPlan extends Pick<CharacterDamageCommand, 'stun'> {
  readonly sheet: Sheet;
  readonly damage: PlannedRoll | number;
  readonly resistance: PlannedRoll | number;
  /** What the sheet's own resistance is made of. */
  readonly reasons: readonly PrintedModifier[];
  readonly payment: SheetChange[];
  readonly softening: Softening | undefined;
  /** Whether it is a hazard too slight to do anything, even in a game where no hit is harmless. */
  readonly isHarmless: boolean;
  readonly visibility: Visibility;
}

interface Softening {
  readonly to: number;
  readonly payment: SheetChange[];
}

export const damageCharacter: Rule<CharacterDamageCommand, BlowPlan> = {
  kind: 'character-damage',
  needs: () => [SHEETS],
  check(scene, sent) {
    const ruleset = scene.ruleset;
    const sheet = commandedAtPeace(
      scene,
      sent,
      'The game master can hurt it there with the encounter’s "harm" command.',
    );
    if (isRefusal(sheet)) return sheet;
    const hazard =
      checkOneSource(sent) ?? (sent.hazard === undefined ? undefined : readHazard(ruleset, sent));
    if (isRefusal(hazard)) return hazard;
    const { armor = hazard?.armor, energy = hazard?.energy, stun = hazard?.stun } = sent;
    const command = { ...sent, armor, energy, stun };
    const refusal =
      checkAlive(ruleset, sheet) ??
      (stun ? checkNotVehicle(sheet, '/stun', 'stunned') : undefined) ??
      checkStunnable(trackOf(ruleset, sheet), command.stun);
    if (refusal) return refusal;

    const damage = hazard
      ? planned(hazard.damage)
      : under('/damage', planAmount(scene, ruleset, command.damage ?? {}, 'damage'));
    if (isRefusal(damage)) return damage;
    const resistance = planResistance(scene, sheet, command);
    if (isRefusal(resistance)) return resistance;
    const fromSheet = !command.resistance && typeof resistance !== 'number';
    const payment = payFor(ruleset, sheet, fromSheet ? resistance.spec.points : undefined);
    if (isRefusal(payment)) return payment;
    const softening = command.luck ? planSoftening(ruleset, sheet) : undefined;
    if (isRefusal(softening)) return softening;
    const visibility = command.visibility ?? sheetVisibility(sheet);
    const parts = command.resistance ? [] : resistanceTo(ruleset, sheet, incomingOf(command)).parts;
    const reasons = fromSheet ? (resistance.spec.modifiers ?? []) : printParts(ruleset, parts ?? []);
    return {
      sheet,
      damage,
      resistance,
      reasons,
      payment,
      softening,
      visibility,
      stun,
      isHarmless: hazard?.damage === 0,
    };
  },
  play(scene, { sheet, softening, ...plan }, dice) {
    const { ruleset } = scene;
    const damage = throwAmount(plan.damage, dice);
    const resistance = throwAmount(plan.resistance, dice);
    const softened = softening && damage - resistance > softening.to ? softening : undefined;
    const hit =
      isVehicle(sheet) &&
      takeHit(ruleset, sheet, { margin: damage - resistance, resistance }, { dice, index: scene.index });
    const blow: CharacterEvent[] = hit
      ? [
          { type: 'blow-taken', character: sheet.id, margin: damage - resistance, severity: hit.severity.id },
          ...hit.changes,
        ]
      : plan.isHarmless
        ? []
        : takeBlow(
            ruleset,
            sheet,
            { margin: softened?.to ?? damage - resistance, stunWeapon: plan.stun },
            dice,
          );
    const used = useUp(sheet, plan.reasons, 'ended');
    const hasReasons =
      typeof plan.resistance === 'number' &&
      plan.reasons.length > 1 &&
      isCorrected(ruleset, 'resistances-have-reasons');
    return [
      {
        type: 'damage-suffered',
        ...about(sheet),
        damage,
        resistance,
        ...(hasReasons && { reasons: plan.reasons }),
      },
      ...plan.payment,
      ...(softened?.payment ?? []),
      ...blow,
      ...(hit && hit.loss ? [partDamaged(sheet, hit.loss)] : []),
      ...keepConscious(ruleset, sheet, after(sheet, blow), dice),
      ...used,
      ...(blow.length > 1 ? endedByHurt(scene, after(sheet, used)) : []),
    ];
  },
  visibility: (_scene, plan) => plan.visibility,
  tell(logged) {
    const { damage = 0, resistance = 0, reasons } = eventOf(logged.events, 'damage-suffered') ?? {};
    const blow = logged.rolls.filter(({ purpose }) => purpose === 'damage' || purpose === 'resistance');
    return sentences(
      ...tellRolls({ ...logged, rolls: blow }),
      `Damage ${damage} against resistance ${resistance}${reasons ? ` (${tellModifiers(reasons).join(', ')})` : ''}`,
      ...tellRolls(logged, blow.length),
      tellChanges(logged) ??
        (!eventOf(logged.events, 'part-damaged') && `${subjectName(logged)} is no worse for it`),
      tellPartLost(logged),
    );
  },
  summarize: summarizeAs('takes a blow'),
};

const planned = (amount: RollSpec | number): PlannedRoll | number =>
  typeof amount === 'number' ? amount : { spec: amount, preset: {} };

/** A shield faces a blow, and no hazard. */
const incomingOf = ({ energy, stun, armor, fatePoint, hazard }: CharacterDamageCommand): Incoming => ({
  energy,
  stun,
  fatePoint,
  faced: hazard === undefined,
  piercing: armor === false ? Infinity : 0,
});

function planResistance(
  scene: Scene,
  sheet: Sheet,
  command: CharacterDamageCommand,
): PlannedRoll | number | Refusal {
  const { ruleset, actor } = scene;
  const { resistance, characterPoints, fatePoint } = command;
  const unfated =
    fatePoint &&
    (resistance
      ? invalid(
          'point-not-allowed',
          '/fatePoint',
          'A fate point doubles only a resistance roll from the sheet.',
        )
      : checkFateAgainstDamage(ruleset, sheet, '/fatePoint'));
  if (unfated) return unfated;
  const own = resistance ? undefined : resistanceTo(ruleset, sheet, incomingOf(command)).roll;
  if (characterPoints && typeof own !== 'object')
    return invalid(
      'point-not-allowed',
      '/characterPoints',
      'Points buy dice only for a resistance roll from the sheet.',
    );
  if (typeof own === 'number') return own;
  if (!own)
    return (
      gmOnly(actor, 'set the "resistance"') ??
      under('/resistance', planAmount(scene, ruleset, resistance ?? {}, 'resistance'))
    );
  const spec = characterPoints ? buyDice(ruleset, own, characterPoints) : own;
  return isRefusal(spec) ? spec : { spec, preset: {} };
}

function planSoftening(ruleset: Ruleset, sheet: Sheet): Softening | Refusal {
  const luck = luckOf(ruleset);
  if (isRefusal(luck)) return luck;
  const payment = payFor(ruleset, sheet, { [luck.id]: 1 });
  return isRefusal(payment) ? payment : { to: luck.softensTo, payment };
}
