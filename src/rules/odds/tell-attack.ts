import type { ReadonlyFight } from '../combat/readonly-fight';
import { inChat } from '../kernel/chat';
import { own } from '../kernel/objects';
import { countPoints, type PointEffect, pointWith } from '../rulesets/points';
import type { Alternative, AttackOdds } from './attack';
import type { HarmOdds } from './attack-calculator';
import { percent } from './percent';
import { defendersOf } from './sight';
import { tellWounds } from './wounds';

const EFFECTS: Readonly<Record<string, PointEffect>> = {
  'character-point': 'extra-die',
  'hero-point': 'bonus',
  'fate-point': 'double',
  luck: 'luck',
};

/** The table hears the figures only where every sheet behind them is open, and none is a secret combatant's. */
export function tellAttackOdds(fight: ReadonlyFight, odds: AttackOdds): { text: string; publicText: string } {
  const [{ attacker, from }, { target }] = [odds.attack, odds.against];
  const [by, at] = [inChat(fight.name(attacker)), inChat(fight.name(target))];
  const defenseName = (id: string): string =>
    inChat(own(fight.combat.defenses, id)?.name.toLowerCase() ?? id);
  const changeName = ({ change, combatant }: Alternative): string => {
    const effect = combatant === attacker ? own(EFFECTS, change) : undefined;
    const point = effect && pointWith(fight.ruleset, effect);
    return point ? `with ${inChat(countPoints(point, 1))}` : `against a ${defenseName(change)}`;
  };

  const { hit, harm, isStandIn, defense, alternatives } = odds;
  const subject = `${by} attacking ${at} (${tellWeapon(fight, odds)}${defense ? `, against a ${defenseName(defense.id)}` : ''})`;
  const changes = alternatives.map((one) => `${percent(one.hit ?? 0)} ${changeName(one)}`).join(', ');
  const standIn = fight.sheet(target).vehicle ? ' a target of the same size' : ' an ordinary target';
  const toHit = `${percent(hit ?? 0)} to hit${isStandIn ? standIn : ''}${changes && ` (${changes})`}`;
  const text = [
    `${subject}: ${hit === null ? 'the defense is secret' : toHit}.`,
    ...chanceThat('the guns fire as one', odds.linked),
    ...(harm ? tellHarm(fight, harm) : []),
    ...chanceThat(`${by} keeps control`, odds.keepsControl),
  ].join(' ');

  const carrier = odds.keepsControl === null ? from : fight.combatant(attacker).aboard?.carrier;
  const open = [attacker, carrier ?? attacker, ...defendersOf(fight, target)].every(
    (id) => fight.sheet(id).open && !fight.combatant(id).secret,
  );
  if (fight.encounter.draft || [attacker, target].some((id) => fight.combatant(id).unseen))
    return { text, publicText: 'What are the chances?' };
  return { text, publicText: open ? text : `What are the chances of ${by} against ${at}?` };
}

function tellWeapon(fight: ReadonlyFight, { weapon, attack: { from, guns } }: AttackOdds): string {
  if (from === undefined) return inChat(weapon);
  return `${inChat(fight.name(from))}’s ${inChat(weapon)}${guns === undefined ? '' : `, ${guns} guns`}`;
}

const chanceThat = (what: string, chance: number | null | undefined): string[] =>
  typeof chance === 'number' ? [`${percent(chance)} that ${what}.`] : [];

/** Where a die picks the part that is hit, the levels alone would leave most of the damage out. */
function tellHarm(
  { ruleset }: ReadonlyFight,
  { outcomes, caught, damaged, shieldsDrop }: HarmOdds,
): string[] {
  if (caught !== undefined) return chanceThat('the beam takes hold', caught);
  return [
    ...(ruleset.vehicles?.damage.parts ? chanceThat('a part or the hull is damaged', damaged) : []),
    `Afterwards: ${tellWounds(ruleset, outcomes)}.`,
    ...chanceThat('its shields drop', shieldsDrop),
  ];
}
