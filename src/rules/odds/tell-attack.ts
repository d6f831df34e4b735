import type { ReadonlyFight } from '../combat/readonly-fight';
import { inChat } from '../kernel/chat';
import { own } from '../kernel/objects';
import { countPoints, type PointEffect, pointWith } from '../rulesets/points';
import type { Alternative, AttackOdds } from './attack';
import { percent } from './percent';
import { tellWounds } from './wounds';

const EFFECTS: Readonly<Record<string, PointEffect>> = {
  'character-point': 'extra-die',
  'fate-point': 'double',
  luck: 'luck',
};

/** The table hears the figures only where both sheets are open, and neither combatant is secret. */
export function tellAttackOdds(fight: ReadonlyFight, odds: AttackOdds): { text: string; publicText: string } {
  const [{ attacker }, { target }] = [odds.attack, odds.against];
  const [by, at] = [inChat(fight.name(attacker)), inChat(fight.name(target))];
  const defenseName = (id: string): string =>
    inChat(own(fight.combat.defenses, id)?.name.toLowerCase() ?? id);
  const changeName = ({ change, combatant }: Alternative): string => {
    const effect = combatant === attacker ? own(EFFECTS, change) : undefined;
    const point = effect && pointWith(fight.ruleset, effect);
    return point ? `with ${inChat(countPoints(point, 1))}` : `against a ${defenseName(change)}`;
  };

  const { hit, harm, hidden, defense, alternatives } = odds;
  const subject = `${by} attacking ${at} (${inChat(odds.weapon)}${defense ? `, against a ${defenseName(defense.id)}` : ''})`;
  const changes = alternatives.map((one) => `${percent(one.hit ?? 0)} ${changeName(one)}`).join(', ');
  const toHit = `${percent(hit ?? 0)} to hit${hidden ? ' an ordinary target' : ''}${changes && ` (${changes})`}`;
  const afterwards = harm ? ` Afterwards: ${tellWounds(fight.ruleset, harm.outcomes)}.` : '';
  const text = `${subject}: ${hit === null ? 'the defense is secret' : toHit}.${afterwards}`;

  const open = [attacker, target].every((id) => fight.sheet(id).open && !fight.combatant(id).secret);
  return { text, publicText: open ? text : `What are the chances of ${by} against ${at}?` };
}
