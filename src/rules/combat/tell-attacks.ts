import { tellSpec, tellWorking } from '../dice/tell';
import { counted, inChat } from '../kernel/chat';
import { own } from '../kernel/objects';
import { pointWith } from '../rulesets/points';
import { hitPointName, loggedLevel } from '../rulesets/wound-track';
import { fightEvents } from './fight-scene';
import type { AttackWay, FightEvent, HappeningOf, Hindrance } from './state/events';
import { type FightRecord, type Sentences, tellMinutes, tellNames, versus } from './tell-parts';

const HINDRANCES: Record<Hindrance, string> = {
  prone: 'is knocked prone',
  held: 'is held',
  pinned: 'is pinned, and can only try to escape',
  entangled: 'is entangled',
  disarmed: 'drops the',
  reeling: 'reels, and can only defend or move',
};

/** The sentences of attacks, and of harm from any source. */
export const ATTACK_SENTENCES = {
  'attack-made': (event) => `${inChat(event.name)} attacks ${inChat(event.targetName)} ${tellWay(event)}`,
  'attack-dropped': ({ name }) => `${inChat(name)}'s attack comes to nothing`,
  'attacks-combined': ({ name, targetName, attackers }) =>
    `${inChat(name)} calls for a combined attack on ${inChat(targetName)} by ${tellNames(attackers)}`,
  'defense-taken': ({ name, targetName, defense }, { ruleset }) => {
    const called = own(ruleset.combat.defenses, defense)?.name.toLowerCase() ?? defense;
    return `${inChat(name)} defends${targetName === undefined ? '' : ` ${inChat(targetName)}`} with a ${inChat(called)}`;
  },
  'blocks-spent': ({ name }) => `That is ${inChat(name)}'s last block of this round`,
  'attack-hit': tellVerdict,
  'attack-missed': tellVerdict,
  'blade-met': ({ name, targetName, weapon }) =>
    `${inChat(name)}'s bare hand meets ${inChat(targetName)}'s ${inChat(weapon)}`,
  'blast-thrown': (event) =>
    `${inChat(event.name)} ${event.thrown ? 'throws' : 'fires'} the ${inChat(event.weapon ?? '')} at ${tellNames(event.targets)} (${[`${event.range} range`, ...tellManner(event)].join(', ')})`,
  'blast-placed': ({ success, total, difficulty, difficultyReasons }) =>
    success
      ? `It lands where it was aimed${versus(total, difficulty, difficultyReasons)}`
      : `It goes wide${versus(total, difficulty, difficultyReasons)}, and the game master says who is caught in it`,
  'blast-evaded': ({ name, dived, moved, zone }) => {
    if (!dived) return `${inChat(name)} ${moved ? 'ducks in time' : 'is beyond the blast'}`;
    if (zone === null) return `${inChat(name)} gets clear of the blast`;
    return `${inChat(name)} ${moved ? 'gets out to' : 'is still in'} zone ${zone}`;
  },
  'harm-dealt': ({ source, targets, total, roll }, record) => {
    const whom = targets.length > 0 ? ` to ${tellNames(targets)}` : '';
    return `Damage${whom}${source === null ? '' : ` (${inChat(source)})`}: ${tellUnowned(record, roll, total)}`;
  },
  'object-struck': ({ object, damage, toughness, roll, outcome }, record) =>
    `The ${inChat(object)} resists with ${tellUnowned(record, roll, toughness)}. It is ${outcome}${versus(damage, toughness)}`,
  'damage-taken': tellDamageTaken,
  'wound-lightened': ({ name }, { ruleset }) =>
    `${inChat(name)} spends a ${inChat(pointWith(ruleset, 'bonus')?.name ?? 'point')} to make the wound lighter`,
  'combatant-hindered': ({ name, state, weapon }) =>
    `${inChat(name)} ${HINDRANCES[state]}${weapon === undefined ? '' : ` ${inChat(weapon)}`}`,
  'combatant-out': tellOut,
  'combatant-woke': ({ name }) => `${inChat(name)} comes round`,
} satisfies Partial<Sentences>;

const tellManner = ({ options = [], stun, guns }: AttackWay): string[] => [
  ...(guns ? [counted(guns, 'gun')] : []),
  ...(stun ? ['set to stun'] : []),
  ...options.map(inChat),
];

/** `with a thrown dagger at short range (lunge)` */
function tellWay(way: AttackWay): string {
  const { weapon, from, thrown, range } = way;
  const whose = from === undefined ? '' : `${inChat(from)}'s `;
  const how = weapon === null ? 'unarmed' : `with ${thrown ? 'a thrown ' : whose}${inChat(weapon)}`;
  const manner = tellManner(way).join(', ');
  return `${how}${range === 'melee' ? '' : ` at ${range} range`}${manner && ` (${manner})`}`;
}

function tellUnowned({ ruleset, rolls }: FightRecord, position: number | undefined, total: number): string {
  const roll = position === undefined ? undefined : rolls[position];
  return roll ? `${tellSpec(ruleset, roll)}, ${tellWorking(roll)}` : `${total}`;
}

/** The target is named only where there are several. */
function tellVerdict(event: HappeningOf<'attack-hit' | 'attack-missed'>, record: FightRecord): string {
  const isOnAnother = (other: FightEvent): boolean =>
    (other.type === 'attack-hit' || other.type === 'attack-missed') && other.target !== event.target;
  const whom = fightEvents(record).some(isOnAnother) ? ` on ${inChat(event.targetName)}` : '';
  return `A ${event.type === 'attack-hit' ? 'hit' : 'miss'}${whom}${versus(event.total, event.targetNumber, event.targetReasons)}`;
}

const SHARES: Record<number, string> = { 0.5: 'half', 0.25: 'a quarter of' };

function tellDamageTaken(event: HappeningOf<'damage-taken'>, { ruleset }: FightRecord): string {
  const { name, hitPointsLost: lost, damage, resistance, share } = event;
  const [severity, wound] = [loggedLevel(ruleset, event.severity), loggedLevel(ruleset, event.wound)];
  const level = inChat(wound.name);
  const harm = [
    lost !== null && `loses ${counted(lost, hitPointName(ruleset))}`,
    wound.rank > 0 && `is ${level}`,
  ]
    .filter(Boolean)
    .join(' and ');
  const isHarmless = lost === null ? severity.rank === 0 : lost === 0;
  const unharmed =
    wound.rank === 0
      ? 'takes no harm'
      : wound.state === 'dead'
        ? `is already ${level}`
        : `is no worse, and still ${level}`;
  const part =
    share === undefined ? '' : `, taking ${SHARES[share] ?? `${Math.round(share * 100)}% of`} the damage,`;
  return `${inChat(name)}${part} ${isHarmless ? unharmed : harm || 'is hit'}${versus(damage, resistance, event.resistanceReasons)}`;
}

/** A death is told once: the blow or the roll that brought it may have said so already. */
function tellOut(
  { combatant, name, wound, minutes }: HappeningOf<'combatant-out'>,
  record: FightRecord,
): string | undefined {
  if (minutes !== undefined) return `${inChat(name)} is unconscious for ${tellMinutes(minutes)}`;
  if (loggedLevel(record.ruleset, wound).state !== 'dead') return `${inChat(name)} is out of the fight`;
  const saysSo = (event: FightEvent): boolean =>
    (event.type === 'damage-taken' && event.combatant === combatant && event.wound === wound) ||
    (event.type === 'check-made' &&
      event.combatant === combatant &&
      event.purpose === 'survival' &&
      !event.success);
  const isWreck = Object.hasOwn(record.ruleset.vehicles?.damage.injury.levels ?? {}, wound);
  return fightEvents(record).some(saysSo) ? undefined : `${inChat(name)} ${isWreck ? 'is wrecked' : 'dies'}`;
}
