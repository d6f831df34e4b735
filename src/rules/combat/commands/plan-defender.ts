import type { Actor } from '../../kernel/campaign';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { checkMayCommand } from '../../sheets/ownership';
import { checkFateAgainstDamage } from '../../sheets/resistance';
import { defenseNamed } from '../defenses';
import { planNamedReaction, planReaction } from '../reactions';
import type { ReadonlyFight } from '../readonly-fight';
import { type Defender, type DefensePlan, type PlannedAttack, undefended } from '../state/attack';
import { NONE } from '../state/prompt';
import { defenderOf } from '../vehicles/seats';
import type { AttackBody } from './attack-body';

/** A target as an attack finds it: with the defense that came with the request. */
export function planDefender(
  fight: ReadonlyFight,
  actor: Actor,
  { attack, against }: PlannedAttack,
  body: AttackBody,
): Defender | Refusal {
  const unfated =
    against.fate &&
    (checkMayCommand(actor, fight.sheet(against.target)) ??
      checkFateAgainstDamage(fight.ruleset, fight.sheet(against.target), '/resistanceFatePoint'));
  if (unfated) return unfated;
  const named = body.caster === undefined ? undefined : fight.find(body.caster, '/caster');
  if (isRefusal(named)) return named;
  const defender = undefended(against);

  if (named && named.id !== against.target) {
    const given = givenWard(fight, actor, { attack, against }, named.id, body);
    return isRefusal(given) ? given : { ...defender, casters: [{ who: named.id, given }] };
  }
  if (body.defense === undefined) return defender;
  const given =
    checkMayCommand(actor, fight.sheet(defenderOf(fight, against.target))) ??
    planNamedReaction(fight, attack, against, body.defense, { difficulty: body.difficulty });
  // Of those in a blast, whoever can get clear tries to.
  if (against.zone !== undefined && isRefusal(given) && given.kind === 'conflict')
    return { ...defender, given: NONE };
  return isRefusal(given) ? given : { ...defender, given };
}

function givenWard(
  fight: ReadonlyFight,
  actor: Actor,
  { attack, against }: PlannedAttack,
  caster: string,
  { defense: typed = 'spell', difficulty }: AttackBody,
): DefensePlan | Refusal {
  const defense = checkMayCommand(actor, fight.sheet(caster)) ?? defenseNamed(fight, typed);
  if (isRefusal(defense)) return defense;
  if (defense.kind !== 'spell')
    return invalid('defends-itself-only', '/caster', 'Only a spell can protect someone else.');
  if (caster === attack.attacker)
    return invalid('attacker-defends', '/caster', 'Name someone other than the attacker.');
  return planReaction(fight, attack, against, { defense, fields: { difficulty }, by: caster });
}
