import type { Actor } from '../../kernel/campaign';
import { withChanges } from '../../kernel/objects';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { checkMayCommand } from '../../sheets/ownership';
import { defenseNamed } from '../defenses';
import { planNamedReaction, planReaction, protectorsOf } from '../reactions';
import type { ReadonlyFight } from '../readonly-fight';
import { type Attack, type Defender, type DefensePlan, UNPROTECTED } from '../state/attack';
import type { AttackBody, PlannedAttack } from './plan-attack';

/** A target as an attack finds it: with the defense that came with the request. */
export function planDefender(
  fight: ReadonlyFight,
  actor: Actor,
  { attack, against }: PlannedAttack,
  body: AttackBody,
): Defender | Refusal {
  const named = body.caster === undefined ? undefined : fight.find(body.caster, '/caster');
  if (isRefusal(named)) return named;
  const defender = { given: null, casters: [], protection: UNPROTECTED, ...against };

  if (named && named.id !== against.target) {
    const given = givenWard(fight, actor, { attack, against }, named.id, body);
    return isRefusal(given) ? given : { ...defender, casters: [{ who: named.id, given }] };
  }
  if (body.defense === undefined) return defender;
  const given =
    checkMayCommand(actor, fight.sheet(against.target)) ??
    planNamedReaction(fight, attack, against, body.defense, { difficulty: body.difficulty });
  return isRefusal(given) ? given : { ...defender, given };
}

/** Adds the allies who have yet to choose. They cannot make an attack fail its check, so `available` is spared them. */
export function withProtectors(fight: ReadonlyFight, attack: Attack, defender: Defender): Defender {
  const allies = protectorsOf(fight, attack, defender)
    .filter((ally) => !defender.casters.some(({ who }) => who === ally))
    .map((who) => ({ who, given: null }));
  return withChanges(defender, { casters: [...defender.casters, ...allies] });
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
