import { checkAble, checkActionCount } from '../combat/actions';
import { weaponOf } from '../combat/attack';
import type { AttackBody } from '../combat/commands/attack-body';
import { planAttack } from '../combat/commands/plan-attack';
import { standingDefenses } from '../combat/defenses';
import { Fight } from '../combat/fight';
import type { FightScene } from '../combat/fight-scene';
import { planNamedReaction, possibleReactions } from '../combat/reactions';
import { ReadonlyFight } from '../combat/readonly-fight';
import type { Attack, DefensePlan, PlannedAttack } from '../combat/state/attack';
import type { Combatant, Encounter } from '../combat/state/encounter';
import { NONE } from '../combat/state/prompt';
import { targetReasons } from '../combat/target-number';
import { startTurn } from '../combat/turns';
import { setWeaponState } from '../combat/weapons';
import { DiceRoller } from '../dice/dice-roller';
import { drawFrom } from '../dice/faces';
import type { PrintedModifier } from '../dice/roll';
import type { Actor } from '../kernel/campaign';
import { nameKey } from '../kernel/names';
import { isGm } from '../kernel/permission';
import { conflict, forbidden, invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { allParts } from '../kernel/results';
import { maySee } from '../sheets/ownership';
import { checkFateAgainstDamage } from '../sheets/resistance';
import { weaponsOf } from '../sheets/weapons';
import { AttackCalculator, type HarmOdds } from './attack-calculator';
import { withStandIn } from './stand-in';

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
  if (!maySee(viewer, real.sheet(attacker.id))) return hiddenSheet(real, attacker.id);

  const open = maySee(viewer, real.sheet(target.id));
  const fight = onTurnOf(
    open ? scene : withStandIn(scene, real.sheet(target.id)),
    encounter,
    attacker,
    question.actions,
  );
  if (isRefusal(fight)) return fight;
  const planWith = (more: Partial<AttackBody>): PlannedAttack | Refusal =>
    planAttack(fight, viewer, fight.combatant(attacker.id), { ...question, target: target.id, ...more });
  const planned = planWith({});
  if (isRefusal(planned)) return planned;
  const { attack, against } = planned;
  const unfated =
    against.fate &&
    (open
      ? checkFateAgainstDamage(fight.ruleset, fight.sheet(target.id), '/resistanceFatePoint')
      : hiddenSheet(fight, target.id));
  if (unfated) return unfated;
  const defense = defenseOf(fight, planned, question, open);
  if (isRefusal(defense)) return defense;

  // A static defense follows the sheet, so that of a stand-in would only mislead.
  const isUnknown = !open && fight.combat.staticDefenses !== undefined;
  const blind = !isGm(viewer) && (isUnknown || hasSecretDefense(fight, planned, open));
  const calculator = new AttackCalculator(fight, against);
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
    open && !defense && against.zone === undefined
      ? possibleReactions(fight, attack, against).slice(0, MAX_DEFENSES)
      : [];
  const alternatives = [
    ...pointsLeft(question).flatMap(([change, more]) =>
      variant(change, attacker.id, planWith(more), defense),
    ),
    ...reactions.flatMap((plan) => variant(plan.id, target.id, planned, plan)),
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
    hidden: blind || !open,
    alternatives: blind ? [] : alternatives,
  };
}

function attackerOf(fight: ReadonlyFight, { attacker }: AttackQuestion): Combatant | Refusal {
  const named = attacker ?? fight.state.active;
  if (named !== null && (attacker !== undefined || fight.isKnown(named)))
    return fight.find(named, '/attacker');
  return invalid('unknown-combatant', '/attacker', 'Nobody is active, so name the attacker.');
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

function hiddenSheet(fight: ReadonlyFight, id: string): Refusal {
  return forbidden(
    'sheet-hidden',
    `These odds would give away the sheet of ${fight.name(id)}. Ask about your own attack, or guess the dice and use /odds/contest.`,
  );
}

/**
 * Someone who is neither active nor holding an action would attack on their coming turn, with its penalties.
 * A bow is taken to be loaded by then.
 */
function onTurnOf(
  scene: FightScene,
  encounter: Encounter,
  { id, delayed }: Combatant,
  actions: number | undefined,
): ReadonlyFight | Refusal {
  const fight = new Fight(scene, encounter, new DiceRoller(drawFrom([]), 'seed'));
  if (encounter.active !== id && delayed === null) startTurn(fight, id);

  if (actions !== undefined) fight.update(id, { declared: actions });
  for (const item of weaponsOf(fight.sheet(id)))
    if (item.weapon.loading ?? item.weapon.ammo) setWeaponState(fight, id, item, { toLoad: 0, fired: 0 });
  return checkActionCount(fight, actions ?? 1) ?? checkAble(fight, id) ?? fight;
}

function defenseOf(
  fight: ReadonlyFight,
  { attack, against }: PlannedAttack,
  question: AttackQuestion,
  open: boolean,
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
  if (!open) return hiddenSheet(fight, against.target);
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
