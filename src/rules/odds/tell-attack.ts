import { own } from '../characters/traits';
import { inChat } from '../chat';
import type { Field } from '../combat/field';
import { countPoints, type PointEffect, pointWith } from '../dice/points';
import type { Alternative, AttackOdds } from './attack';
import { percent } from './percent';
import { tellWounds } from './wounds';

const EFFECTS: Readonly<Record<string, PointEffect>> = {
  'character-point': 'extra-die',
  'fate-point': 'double',
  luck: 'luck',
};

/** The table hears the figures only where both sheets are open, and neither combatant is secret. */
export function tellAttackOdds(field: Field, odds: AttackOdds): { text: string; publicText: string } {
  const { attacker, target } = odds.strike;
  const [by, at] = [inChat(field.name(attacker)), inChat(field.name(target))];
  const defenseName = (id: string): string => inChat(own(field.rules.defenses, id)?.name.toLowerCase() ?? id);
  const changeName = ({ change, combatant }: Alternative): string => {
    const effect = combatant === attacker ? own(EFFECTS, change) : undefined;
    const point = effect && pointWith(field.game, effect);
    return point ? `with ${inChat(countPoints(point, 1))}` : `against a ${defenseName(change)}`;
  };

  const { hit, harm, hidden, defense, alternatives } = odds;
  const subject = `${by} attacking ${at} (${inChat(odds.weapon)}${defense ? `, against a ${defenseName(defense.id)}` : ''})`;
  const changes = alternatives.map((one) => `${percent(one.hit ?? 0)} ${changeName(one)}`).join(', ');
  const toHit = `${percent(hit ?? 0)} to hit${hidden ? ' an ordinary target' : ''}${changes && ` (${changes})`}`;
  const afterwards = harm ? ` Afterwards: ${tellWounds(field.game, harm.outcomes)}.` : '';
  const text = `${subject}: ${hit === null ? 'the defense is secret' : toHit}.${afterwards}`;

  const open = [attacker, target].every((id) => field.sheet(id).open && !field.combatant(id).secret);
  return { text, publicText: open ? text : `What are the chances of ${by} against ${at}?` };
}
