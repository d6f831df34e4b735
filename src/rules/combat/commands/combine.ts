import type { RollSpec } from '../../dice/roll';
import type { Actor } from '../../kernel/campaign';
import { cutShort, inChat, listed } from '../../kernel/chat';
import { findListed } from '../../kernel/names';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf, allParts } from '../../kernel/results';
import type { CombatRules } from '../../rulesets/schema/combat';
import type { RollExtras } from '../../sheets/attempt';
import { checkMayCommand } from '../../sheets/ownership';
import { traitById, traitFor } from '../../sheets/traits';
import { actionPenaltyOf, pay, planActionRoll } from '../action-rolls';
import {
  checkAble,
  checkActions,
  checkOwnTurn,
  checkSteady,
  checkUnpinned,
  declaring,
  readyToAct,
  spendActions,
} from '../actions';
import { weaponOf } from '../attack';
import { optionsTaken } from '../attack-options';
import { withProtectors } from '../reactions';
import type { ReadonlyFight } from '../readonly-fight';
import { involveAll, meet } from '../secrecy';
import { type PlannedAttack, undefended } from '../state/attack';
import type { Combatant } from '../state/encounter';
import { freshTurn } from '../turns';
import { checkGuns } from '../vehicles/gunnery';
import { takesTurns, vehicleIn } from '../vehicles/seats';
import type { AttackBody } from './attack-body';
import { type CombatCommand, type ForCombatant, guardEntries } from './command';
import { foesOf, onOwnTurn } from './offers';
import { planAttack } from './plan-attack';
import { findEach } from './plan-targets';

export interface CombinedAttackBody extends Pick<
  AttackBody,
  'weapon' | 'range' | 'distance' | 'cover' | 'stun' | 'options'
> {
  readonly combatant: string;
}

/** `combatant` is the leader, whose roll the points go on. */
export interface CombineBody extends ForCombatant, RollExtras {
  readonly target: string;
  readonly attackers: readonly CombinedAttackBody[];
  readonly calledShot?: string;
  readonly precision?: string;
  readonly team?: string;
}

export interface CombinePlan {
  readonly leader: Combatant;
  readonly spec: RollSpec;
  readonly difficulty: number;
  readonly attacks: readonly PlannedAttack[];
}

/** The offer in `available` names only this many attackers, though more may attack together. */
const MAX_OFFERED = 6;

/** If the leader's roll succeeds, each attacker takes its turn at once. If it fails, they keep their turns. */
export const combineCommand: CombatCommand<CombineBody, CombinePlan> = {
  needs: guardEntries,

  offers: onOwnTurn((fight, who) => {
    const [foe] = fight.combat.options.combined ? foesOf(fight, who) : [];
    const allies = fight.combatants.filter(
      ({ id, side }) => side === who.side && id !== who.id && !checkFresh(fight, id),
    );
    if (!foe || allies.length === 0) return [];
    const attackers = [who, ...allies].slice(0, MAX_OFFERED).map(({ id }) => ({ combatant: id }));
    return [
      {
        body: { combatant: who.id, target: foe.id, attackers },
        actions: 2,
        text: `Lead a combined attack on ${inChat(fight.name(foe.id))}`,
      },
    ];
  }),

  check(fight, actor, body) {
    const { ruleset } = fight;
    const rule = fight.combat.options.combined;
    if (!rule) return invalid('not-in-this-game', '', `${ruleset.name} has no combined attacks.`);
    const who = readyToAct(fight, actor, body.combatant, 1);
    if (isRefusal(who)) return who;
    const named = findEach(fight, body.attackers, '/attackers');
    if (isRefusal(named)) return named;
    if (named.length < 2)
      return invalid('invalid-targets', '/attackers', 'A combined attack needs two attackers or more.');
    const actions = named.some(({ id }) => id === who.id) ? 2 : 1;
    const leader = declaring(fight, who, actions);
    const difficulty =
      checkOwnTurn(fight, who) ?? checkActions(fight, leader, actions) ?? difficultyIn(rule, body);
    if (isRefusal(difficulty)) return difficulty;

    const attacks = allOf(named.map((one) => planPart(fight, actor, leader, one, body)));
    if (isRefusal(attacks)) return attacks;
    const overused = checkSharedGuns(fight, attacks);
    if (overused) return overused;
    const sheet = fight.sheet(who.id);
    const trait = traitById(ruleset, sheet, rule.trait) ?? traitFor(ruleset, sheet, 'initiative');
    const spec = planActionRoll(
      fight,
      who.id,
      { purpose: 'command', trait, penalty: actionPenaltyOf(fight, leader) },
      body,
    );
    return isRefusal(spec) ? spec : { leader, spec, difficulty, attacks };
  },

  play(fight, { leader: { id: who, declared }, spec, difficulty, attacks }) {
    const target = attacks[0]?.against.target ?? who;
    meet(fight, [who, target, ...attacks.map(({ attack }) => attack.attacker)]);
    // The whole command is blind from its start, if anyone secret has a part in it.
    for (const { attack, against } of attacks)
      involveAll(fight, { attack, waiting: [withProtectors(fight, attack, undefended(against))], done: [] });
    fight.update(who, { declared });
    spendActions(fight, who);
    fight.recordBy(who, {
      type: 'attacks-combined',
      ...fight.at(target),
      attackers: attacks.map(({ attack }) => fight.at(attack.attacker)),
    });
    pay(fight, who, spec.points);
    return [
      {
        do: 'check',
        who,
        purpose: 'command',
        result: fight.roll(who, spec),
        difficulty,
        consequence: { on: 'teamwork', attacks },
      },
    ];
  },
};

function difficultyIn(
  { precision, teams }: NonNullable<CombatRules['options']['combined']>,
  body: CombineBody,
): number | Refusal {
  const find = (items: typeof teams, field: 'precision' | 'team'): number | undefined | Refusal => {
    const typed = body[field];
    if (typed === undefined) return undefined;
    const ids = Object.entries(items)
      .sort(([, a], [, b]) => a.difficulty - b.difficulty)
      .map(([id]) => id);
    return (
      findListed(items, typed)?.difficulty ??
      invalid('unknown-attack-option', `/${field}`, `Choose ${listed(cutShort(ids, 20), 'or')}.`)
    );
  };
  const parts = allParts(find(precision, 'precision'), find(teams, 'team'));
  if (isRefusal(parts)) return parts;
  const all = Object.values(precision).map(({ difficulty }) => difficulty);
  const [base = all.length > 0 ? Math.min(...all) : 0, added = 0] = parts;
  return Math.max(0, base + added);
}

/** Each attack was planned by itself, so two gunners may have been given the same gun. */
function checkSharedGuns(fight: ReadonlyFight, attacks: readonly PlannedAttack[]): Refusal | undefined {
  for (const { attack } of attacks) {
    const vehicle = attack.from === undefined ? undefined : vehicleIn(fight, attack.from);
    const guns = attacks.filter(
      (other) => other.attack.from === attack.from && other.attack.weapon === attack.weapon,
    ).length;
    const refusal = vehicle && checkGuns(fight, { vehicle, item: weaponOf(fight, attack) }, guns);
    if (refusal) return refusal;
  }
  return undefined;
}

/** Refuses someone who has no turn to give to the attack. */
function checkFresh(fight: ReadonlyFight, id: string): Refusal | undefined {
  const who = fight.combatant(id);
  if (who.lastTurn >= fight.state.round || who.forfeit || (fight.isAble(id) && !takesTurns(fight, id)))
    return conflict('cannot-combine', `${fight.name(id)} has no turn left in this round.`);
  return checkAble(fight, id) ?? checkUnpinned(fight, who) ?? checkSteady(fight, who);
}

function planPart(
  fight: ReadonlyFight,
  actor: Actor,
  leader: Combatant,
  { id, pointer, ...fields }: CombinedAttackBody & { id: string; pointer: string },
  { target, calledShot }: CombineBody,
): PlannedAttack | Refusal {
  const unready =
    id === leader.id ? undefined : (checkMayCommand(actor, fight.sheet(id)) ?? checkFresh(fight, id));
  if (unready) return unready;
  const who =
    id === leader.id ? leader : { ...fight.combatant(id), ...freshTurn(fight, fight.combatant(id)) };
  const planned = planAttack(fight, actor, who, { ...fields, target, calledShot });
  if (isRefusal(planned))
    return planned.faults.some((fault) => ['/target', '/calledShot'].includes(fault.pointer))
      ? planned
      : planned.under(pointer);
  const { attack, against, actions } = planned;
  const isPlain = !optionsTaken(fight.combat, attack).some(
    ({ harmless, outcome, effect, hold }) => harmless ?? outcome ?? effect ?? hold,
  );
  const isWhole = !planned.piloting && !weaponOf(fight, attack).mounting?.tractor;
  if (isPlain && isWhole && actions === 1 && !attack.allOut && against.zone === undefined)
    return { attack, against };
  return invalid(
    'attack-option-does-not-apply',
    pointer,
    'Only plain damage from one action can be combined.',
  );
}
