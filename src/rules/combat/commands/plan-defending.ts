import type { Actor } from '../../kernel/campaign';
import { nameKey } from '../../kernel/names';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { checkMayCommand } from '../../sheets/ownership';
import { alreadyStands, defenseNamed, planReaction, protectorsOf } from '../defenses';
import type { ReadonlyFight } from '../readonly-fight';
import type { DefensePlan, Strike } from '../state/attack';
import { NONE } from '../state/prompt';
import type { Step } from '../state/step';
import type { AttackBody } from './plan-attack';

/** The defense that came with the attack, if one did, and the allies who have yet to choose. */
export function planDefending(
  fight: ReadonlyFight,
  actor: Actor,
  strike: Strike,
  body: AttackBody,
): Step<'defend'> | Refusal {
  const named = body.caster === undefined ? undefined : fight.find(body.caster, '/caster');
  if (isRefusal(named)) return named;
  const allies = protectorsOf(fight, strike)
    .filter((who) => who !== named?.id)
    .map((who) => ({ who, given: null }));
  if (!named || named.id === strike.target) {
    const given = givenDefense(fight, actor, strike, body);
    return isRefusal(given) ? given : { do: 'defend', strike, given, casters: allies };
  }
  const given = givenWard(fight, actor, strike, named.id, body);
  return isRefusal(given)
    ? given
    : { do: 'defend', strike, given: null, casters: [{ who: named.id, given }, ...allies] };
}

function givenWard(
  fight: ReadonlyFight,
  actor: Actor,
  strike: Strike,
  caster: string,
  { defense: typed = 'spell', difficulty }: AttackBody,
): DefensePlan | Refusal {
  const defense = checkMayCommand(actor, fight.sheet(caster)) ?? defenseNamed(fight, typed);
  if (isRefusal(defense)) return defense;
  if (defense.kind !== 'spell')
    return invalid('defends-itself-only', '/caster', 'Only a spell can protect someone else.');
  if (caster === strike.attacker)
    return invalid('attacker-defends', '/caster', 'Name someone other than the attacker.');
  return planReaction(fight, strike, defense, { difficulty }, caster);
}

function givenDefense(
  fight: ReadonlyFight,
  actor: Actor,
  strike: Strike,
  body: AttackBody,
): Step<'defend'>['given'] | Refusal {
  if (body.defense === undefined) return null;
  const refusal = checkMayCommand(actor, fight.sheet(strike.target));
  if (refusal) return refusal;
  if (nameKey(body.defense) === NONE) return NONE;
  const defense = defenseNamed(fight, body.defense);
  if (isRefusal(defense)) return defense;
  // Asking again for a defense that still stands costs nothing, and rolls nothing.
  if (
    alreadyStands(fight, strike, defense) &&
    (!defense.full || standsInFull(fight, strike.target, defense.id))
  )
    return NONE;
  return planReaction(fight, strike, defense, { difficulty: body.difficulty });
}

function standsInFull(fight: ReadonlyFight, id: string, defense: string): boolean {
  const { guard, blocking } = fight.combatant(id);
  return guard?.defense === defense || blocking === defense;
}
