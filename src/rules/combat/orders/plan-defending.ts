import type { Actor } from '../../campaigns/campaign';
import { checkCommands } from '../../characters/access';
import { nameKey } from '../../names';
import { invalid, isRefusal, type Refusal } from '../../refusal';
import { alreadyStands, defenseNamed, type DefensePlan, planReaction, protectorsOf } from '../defenses';
import type { Field } from '../field';
import { NONE, type Step } from '../steps/step';
import type { Strike } from '../strike';
import type { AttackBody } from './plan-strike';

/** The defense that came with the attack, if one did, and the allies who have yet to choose. */
export function planDefending(
  field: Field,
  actor: Actor,
  strike: Strike,
  body: AttackBody,
): Step<'defend'> | Refusal {
  const named = body.caster === undefined ? undefined : field.find(body.caster, '/caster');
  if (isRefusal(named)) return named;
  const allies = protectorsOf(field, strike)
    .filter((who) => who !== named?.id)
    .map((who) => ({ who, given: null }));
  if (!named || named.id === strike.target) {
    const given = givenDefense(field, actor, strike, body);
    return isRefusal(given) ? given : { do: 'defend', strike, given, casters: allies };
  }
  const given = givenWard(field, actor, strike, named.id, body);
  return isRefusal(given)
    ? given
    : { do: 'defend', strike, given: null, casters: [{ who: named.id, given }, ...allies] };
}

function givenWard(
  field: Field,
  actor: Actor,
  strike: Strike,
  caster: string,
  { defense: typed = 'spell', difficulty }: AttackBody,
): DefensePlan | Refusal {
  const defense = checkCommands(actor, field.sheet(caster)) ?? defenseNamed(field, typed);
  if (isRefusal(defense)) return defense;
  if (defense.kind !== 'spell')
    return invalid('defends-itself-only', '/caster', 'Only a spell can protect someone else.');
  if (caster === strike.attacker)
    return invalid('attacker-defends', '/caster', 'Name someone other than the attacker.');
  return planReaction(field, strike, defense, { difficulty }, caster);
}

function givenDefense(
  field: Field,
  actor: Actor,
  strike: Strike,
  body: AttackBody,
): Step<'defend'>['given'] | Refusal {
  if (body.defense === undefined) return null;
  const refusal = checkCommands(actor, field.sheet(strike.target));
  if (refusal) return refusal;
  if (nameKey(body.defense) === NONE) return NONE;
  const defense = defenseNamed(field, body.defense);
  if (isRefusal(defense)) return defense;
  // Asking again for a defense that still stands costs nothing, and rolls nothing.
  if (
    alreadyStands(field, strike, defense) &&
    (!defense.full || standsInFull(field, strike.target, defense.id))
  )
    return NONE;
  return planReaction(field, strike, defense, { difficulty: body.difficulty });
}

function standsInFull(field: Field, id: string, defense: string): boolean {
  const { guard, blocking } = field.combatant(id);
  return guard?.defense === defense || blocking === defense;
}
