import { weaponOf } from '../combat/attack';
import type { AttackBody } from '../combat/commands/attack-body';
import { type AttackPlan, planAttack } from '../combat/commands/plan-attack';
import { standingDefenses } from '../combat/defenses';
import type { FightScene } from '../combat/fight-scene';
import { planNamedReaction, possibleReactions } from '../combat/reactions';
import { ReadonlyFight } from '../combat/readonly-fight';
import type { Attack, DefensePlan, PlannedAttack } from '../combat/state/attack';
import type { Combatant, Encounter } from '../combat/state/encounter';
import { NONE } from '../combat/state/prompt';
import { targetReasons } from '../combat/target-number';
import { ableAt, defenderOf } from '../combat/vehicles/seats';
import type { PrintedModifier } from '../dice/roll';
import type { Actor } from '../kernel/campaign';
import { nameKey } from '../kernel/names';
import { isGm } from '../kernel/permission';
import { conflict, invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { allParts } from '../kernel/results';
import { checkFateAgainstDamage } from '../sheets/resistance';
import { AttackCalculator, type HarmOdds } from './attack-calculator';
import { onTurnOf } from './coming-turn';
import { checkOddsSize } from './question';
import { hiddenSheet, sightOf } from './sight';

export interface AttackQuestion extends AttackBody {
  readonly target: string;
  /** The number of actions that the attacker is taken to have declared. */
  readonly actions?: number;
  readonly defenseCharacterPoints?: number;
  readonly defenseFatePoint?: boolean;
}

/** Null stands for what the viewer may not know. */
export interface Chances {
  readonly hit: number | null;
  readonly harm: HarmOdds | null;
}

export interface Alternative extends Chances {
  /** The id of a defense, or `character-point`, `hero-point`, `fate-point` or `luck`. */
  readonly change: string;
  /** Whose choice it is. */
  readonly combatant: string;
}

export interface AttackOdds extends Chances, PlannedAttack {
  /** The name of its weapon. */
  readonly weapon: string;
  readonly defense: DefensePlan | undefined;
  readonly targetNumber: number | null;
  readonly targetReasons: readonly PrintedModifier[] | null;
  /** Whether anything was kept from the viewer. */
  readonly hidden: boolean;
  /** Whether the figures are for a stand-in, and not for the target itself. */
  readonly isStandIn: boolean;
  /** The chances of the rolls beside the attack: to link its guns, and of a pilot to keep control while firing. */
  readonly linked: number | null;
  readonly keepsControl: number | null;
  readonly alternatives: readonly Alternative[];
}

/** House rules can define any number of defenses. */
const MAX_DEFENSES = 10;

/** The chances of one attack, and of the same attack with a point or a defense more. It changes nothing. */
export function attackOdds(
  viewer: Actor,
  scene: FightScene,
  encounter: Encounter,
  question: AttackQuestion,
): AttackOdds | Refusal {
  if (encounter.status === 'ended') return conflict('encounter-ended', 'This encounter is over.');
  const real = new ReadonlyFight(scene, encounter, viewer);
  const parties = allParts(attackerOf(real, question), real.find(question.target, '/target'));
  if (isRefusal(parties)) return parties;
  const [attacker, target] = parties;
  const sight = sightOf(real, viewer, attacker, target.id, question.weapon);
  if (isRefusal(sight)) return sight;

  const { isOpen, hiddenDefender } = sight;
  const open = isOpen(target.id);
  const fight = onTurnOf(sight.scene, encounter, attacker, question);
  if (isRefusal(fight)) return fight;
  const planWith = (more: Partial<AttackBody>): AttackPlan | Refusal =>
    planAttack(fight, viewer, fight.combatant(attacker.id), { ...question, target: target.id, ...more });
  const planned = planWith({});
  if (isRefusal(planned)) return planned;
  const { attack, against, declared, steered, salvo } = planned;
  const piloting = steered !== undefined && isOpen(steered) ? planned.piloting : undefined;
  const oversized = [salvo, piloting]
    .map((roll) => roll && checkOddsSize(roll.spec, '/attacker'))
    .find(isRefusal);
  if (oversized) return oversized;
  fight.update(attacker.id, { declared });
  const unfated =
    against.fate &&
    (open
      ? checkFateAgainstDamage(fight.ruleset, fight.sheet(target.id), '/resistanceFatePoint')
      : hiddenSheet(fight, target.id));
  if (unfated) return unfated;
  const defense = defenseOf(fight, planned, question, hiddenDefender);
  if (isRefusal(defense)) return defense;

  // A static defense follows the sheet, so that of a stand-in would only mislead.
  const isUnknown =
    !(open && isOpen(defenderOf(fight, target.id))) && fight.combat.staticDefenses !== undefined;
  const blind = !isGm(viewer) && (isUnknown || hasSecretDefense(fight, planned, open));
  const calculator = new AttackCalculator(fight, against, salvo);
  const chancesOf = (made: Attack, met: DefensePlan | undefined): Chances | Refusal => {
    const tooLarge = calculator.checkSize(made, met);
    if (tooLarge || blind) return tooLarge ?? { hit: null, harm: null };
    const hit = calculator.hit(made, met);
    const harm = open ? calculator.harm(made, met) : null;
    return isRefusal(harm) ? harm : { hit, harm };
  };
  const chances = chancesOf(attack, defense);
  if (isRefusal(chances)) return chances;

  const variant = (
    change: string,
    combatant: string,
    made: PlannedAttack | Refusal,
    met?: DefensePlan,
  ): Alternative[] => {
    const changed = isRefusal(made) ? made : chancesOf(made.attack, met);
    return isRefusal(changed) ? [] : [{ change, combatant, ...changed }];
  };
  const reactions =
    hiddenDefender === undefined && !defense && against.zone === undefined
      ? possibleReactions(fight, attack, against).slice(0, MAX_DEFENSES)
      : [];
  const alternatives = [
    ...pointsLeft(question).flatMap(([change, more]) =>
      variant(change, attacker.id, planWith(more), defense),
    ),
    ...reactions.flatMap((plan) => variant(plan.id, defenderOf(fight, target.id), planned, plan)),
  ];
  const number = blind ? null : calculator.targetNumber(attack, defense);
  return {
    ...chances,
    attack,
    against,
    weapon: weaponOf(fight, attack).name,
    defense,
    targetNumber: number && number.value,
    targetReasons: number && targetReasons(fight.ruleset, number),
    hidden: blind || sight.isPartial,
    isStandIn: !open,
    linked: salvo ? calculator.passes(salvo) : null,
    keepsControl: piloting ? calculator.passes(piloting) : null,
    alternatives: blind ? [] : alternatives,
  };
}

function attackerOf(fight: ReadonlyFight, { attacker }: AttackQuestion): Combatant | Refusal {
  const named = attacker ?? fight.state.active;
  if (named === null || (attacker === undefined && !fight.isKnown(named)))
    return invalid('unknown-combatant', '/attacker', 'Nobody is active, so name the attacker.');
  const found = fight.find(named, '/attacker');
  return isRefusal(found) || !fight.sheet(found.id).vehicle ? found : (shooterOf(fight, found.id) ?? found);
}

/** A vehicle's name stands for the one aboard whose turn it is, or else for a gunner, or else for its pilot. */
function shooterOf(fight: ReadonlyFight, vehicle: string): Combatant | undefined {
  const active = fight.state.active === null ? undefined : fight.combatant(fight.state.active);
  if (active?.aboard?.carrier === vehicle) return active;
  return ableAt(fight, vehicle, 'gunner') ?? ableAt(fight, vehicle, 'pilot');
}

/** A secret combatant's dodge or spell is the game master's alone, even where the sheet is open. */
function hasSecretDefense(
  fight: ReadonlyFight,
  { attack, against }: PlannedAttack,
  showsHarm: boolean,
): boolean {
  const { ward } = fight.combatant(against.target);
  const secretWard = showsHarm && ward !== null && fight.has(ward.by) && fight.combatant(ward.by).secret;
  return secretWard || standingDefenses(fight, attack, against).guard?.total === null;
}

function defenseOf(
  fight: ReadonlyFight,
  { attack, against }: PlannedAttack,
  question: AttackQuestion,
  hiddenDefender: string | undefined,
): DefensePlan | undefined | Refusal {
  const {
    defense: typed = NONE,
    difficulty,
    defenseCharacterPoints: characterPoints,
    defenseFatePoint: fatePoint,
  } = question;
  if (nameKey(typed) === NONE) {
    if (!characterPoints && !fatePoint) return undefined;
    return invalid('missing-defense', '/defense', 'Name the defense that the points are spent on.');
  }
  if (hiddenDefender !== undefined) return hiddenSheet(fight, hiddenDefender);
  if (against.zone !== undefined)
    return invalid(
      'not-in-this-game',
      '/defense',
      'The odds of a blast are for a target that stays at its centre.',
    );
  const plan = planNamedReaction(fight, attack, against, typed, { difficulty, characterPoints, fatePoint });
  return plan === NONE ? undefined : plan;
}

/** What the attacker could add. The rules then refuse those that the game lacks, or the sheet cannot pay for. */
function pointsLeft({
  characterPoints = 0,
  heroPoints = 0,
  fatePoint,
  luck,
}: AttackQuestion): [string, Partial<AttackBody>][] {
  if (luck) return [];
  const points: [string, Partial<AttackBody>][] = [
    ['character-point', { characterPoints: characterPoints + 1 }],
    ['hero-point', { heroPoints: heroPoints + 1 }],
  ];
  if (!fatePoint) points.push(['fate-point', { fatePoint: true }]);
  return [...points, ['luck', { luck: true, characterPoints: 0, heroPoints: 0, fatePoint: false }]];
}
