import { forbiddenBy } from '../dice/adjustments';
import { counted } from '../kernel/chat';
import { nameKey } from '../kernel/names';
import { withChanges } from '../kernel/objects';
import { conflict, isRefusal, type Refusal } from '../kernel/refusal';
import { wholeDice } from '../rulesets/rating';
import { effectsOn } from '../sheets/effects';
import { attributeTrait } from '../sheets/traits';
import type { ActionPenalty } from './action-rolls';
import { checkAble } from './actions';
import { cannotMiss, optionsTaken } from './attack-options';
import {
  type Defense,
  type DefenseFields,
  defenseNamed,
  defensesOf,
  isCaster,
  planDefense,
  standingDefenses,
} from './defenses';
import type { ReadonlyFight } from './readonly-fight';
import type { Against, Attack, Defender, DefensePlan } from './state/attack';
import type { Combatant } from './state/encounter';
import { NONE } from './state/prompt';
import { defenderOf } from './vehicles/seats';

/** A defense that someone makes out of turn. */
export interface Reaction {
  readonly defense: Defense;
  readonly fields?: DefenseFields;
  /** Who makes it, if not the target, since a spell can protect someone else. */
  readonly by?: string;
}

/** Plans a defense against an attack that has been declared. */
export function planReaction(
  fight: ReadonlyFight,
  attack: Attack,
  against: Against,
  { defense, fields = {}, by = defenderOf(fight, against.target) }: Reaction,
): DefensePlan | Refusal {
  const who = fight.combatant(by);
  const name = fight.name(against.target);
  if (fight.sheet(by).vehicle) return conflict('cannot-defend', `${name} has no pilot to dodge with it.`);
  if (against.zone !== undefined) return planDive(fight, who, defense, fields);
  if (cannotMiss(optionsTaken(fight.combat, attack)))
    return conflict('cannot-defend', `${name} is held, and cannot defend against that.`);
  if (defense.kind === 'static')
    return conflict(
      'cannot-defend',
      `${name} can take a ${defense.name.toLowerCase()} only as an action, with "defend".`,
    );
  if (defense.kind === 'parry' && attack.use !== 'melee')
    return conflict('cannot-defend', `${name} can parry only a hand-to-hand attack.`);
  if (alreadyStands(fight, attack, against, defense))
    return conflict('cannot-defend', `${name} already keeps up such a defense.`);
  if (fight.combat.reactions.allowed === false)
    return conflict('cannot-defend', `${name} can defend only on their own turn, with "defend".`);
  return planOutOfTurn(fight, who, defense, fields);
}

const planOutOfTurn = (
  fight: ReadonlyFight,
  who: Combatant,
  defense: Defense,
  fields: DefenseFields,
): DefensePlan | Refusal =>
  checkAble(fight, who.id) ??
  checkReaction(fight, who, defense) ??
  planDefense(fight, who, defense, reactionPenalty(fight, who), fields);

/** Plans the dodge that gets someone further out of a blast. It is open only to those who have not yet acted. */
function planDive(
  fight: ReadonlyFight,
  who: Combatant,
  defense: Defense,
  fields: DefenseFields,
): DefensePlan | Refusal {
  const name = fight.name(who.id);
  if (!fight.combat.options.blast?.clear || defense.kind !== 'dodge' || defense.full)
    return conflict(
      'cannot-defend',
      `A ${defense.name.toLowerCase()} does not get ${name} clear of a blast.`,
    );
  if (who.lastTurn >= fight.state.round || forbiddenBy(effectsOn(fight.ruleset, fight.sheet(who.id)), 'move'))
    return conflict('cannot-defend', `${name} has already acted or cannot move, and so cannot get clear.`);
  return planOutOfTurn(fight, who, defense, fields);
}

/**
 * Plans the defense that an attack, or a question about its odds, names for the target. Naming one that still stands
 * costs nothing and rolls nothing, and so gives `none`.
 */
export function planNamedReaction(
  fight: ReadonlyFight,
  attack: Attack,
  against: Against,
  typed: string,
  fields: DefenseFields,
): DefensePlan | typeof NONE | Refusal {
  if (nameKey(typed) === NONE) return NONE;
  const defense = defenseNamed(fight, typed);
  if (isRefusal(defense)) return defense;
  const { guard, blocking } = fight.combatant(defenderOf(fight, against.target));
  const stands =
    against.zone === undefined &&
    alreadyStands(fight, attack, against, defense) &&
    (!defense.full || [guard?.defense, blocking?.defense].includes(defense.id));
  // Points need a new roll to go on.
  if (stands && !fields.characterPoints && !fields.fatePoint) return NONE;
  return planReaction(fight, attack, against, { defense, fields });
}

function alreadyStands(fight: ReadonlyFight, attack: Attack, against: Against, { kind }: Defense): boolean {
  const { guard, block, ward, stance } = standingDefenses(fight, attack, against);
  if (kind === 'static') return stance !== undefined;
  return kind === 'block' ? block !== null : kind === 'spell' ? ward > 0 : guard !== null;
}

function checkReaction(fight: ReadonlyFight, who: Combatant, { full }: Defense): Refusal | undefined {
  const { cost, limit } = fight.combat.reactions;
  const sheet = fight.sheet(who.id);
  const partOfTurn = cost === 'coming-action';
  if (who.forfeit && (full || partOfTurn))
    return conflict('cannot-defend', `A full defense has already taken ${sheet.name}'s coming turn.`);
  if (full && partOfTurn && who.reactions > 0)
    return conflict('not-the-only-action', `${sheet.name} has already spent an action of the coming turn.`);
  const most = limit === undefined ? Infinity : wholeDice(attributeTrait(fight.ruleset, sheet, limit).rating);
  if (who.reactions < most) return undefined;
  return conflict('cannot-defend', `${sheet.name} can make ${counted(most, 'defense')} between two turns.`);
}

/** A combatant's tally of actions once it has reacted. */
export function afterReacting(
  { combat }: ReadonlyFight,
  who: Combatant,
): Pick<Combatant, 'used' | 'extra' | 'reactions'> {
  const { declared, used, extra } = who;
  const reactions = who.reactions + 1;
  if (combat.reactions.cost !== 'round-action') return { used, extra, reactions };
  return used < declared ? { used: used + 1, extra, reactions } : { used, extra: extra + 1, reactions };
}

function reactionPenalty(fight: ReadonlyFight, who: Combatant): ActionPenalty {
  const { extra, reactions } = afterReacting(fight, who);
  const actions = { 'coming-action': reactions, 'round-action': who.declared + extra, 'coming-penalty': 1 };
  return { actions: actions[fight.combat.reactions.cost], effects: [] };
}

/** Every defense that someone could make against this attack: any of the target's own, or an ally's spell. */
export function possibleReactions(
  fight: ReadonlyFight,
  attack: Attack,
  against: Against,
  by = defenderOf(fight, against.target),
): DefensePlan[] {
  const isOwn = by === defenderOf(fight, against.target);
  return defensesOf(fight).flatMap((defense) => {
    if (defense.kind === 'spell' ? !isCaster(fight, by) : !isOwn) return [];
    const plan = planReaction(fight, attack, against, { defense, by });
    return isRefusal(plan) ? [] : [plan];
  });
}

/** The target's allies who would be asked to protect it. */
function protectorsOf(fight: ReadonlyFight, attack: Attack, against: Against): string[] {
  const { side, unseen } = fight.combatant(against.target);
  const defender = defenderOf(fight, against.target);
  return fight.combatants
    .filter((ally) => ally.side === side && ally.id !== defender && ally.id !== attack.attacker)
    .filter((ally) => unseen || !ally.unseen)
    .filter(({ id }) => fight.hasSay(id) && possibleReactions(fight, attack, against, id).length > 0)
    .map(({ id }) => id);
}

/** Adds the allies who have yet to choose. They cannot make an attack fail its check, so `available` is spared them. */
export function withProtectors(fight: ReadonlyFight, attack: Attack, defender: Defender): Defender {
  const allies = protectorsOf(fight, attack, defender)
    .filter((ally) => !defender.casters.some(({ who }) => who === ally))
    .map((who) => ({ who, given: null }));
  return withChanges(defender, { casters: [...defender.casters, ...allies] });
}
