import { trackOf } from '../../rulesets/wound-track';
import type { Blow } from '../../sheets/harm';
import { isDead, levelOf } from '../../sheets/health';
import { consciousnessCheck, takeBlow } from '../../sheets/injury';
import type { Sheet } from '../../sheets/sheet';
import { inflict } from '../effects';
import { expire, stillLasting } from '../expire';
import type { Fight } from '../fight';
import type { HappeningOf } from '../state/events';
import type { Step } from '../state/step';
import { recordIfOut } from '../turns';

/** The numbers of a blow that its `damage-taken` event shows. */
export type BlowTotals = Pick<
  HappeningOf<'damage-taken'>,
  'damage' | 'resistance' | 'resistanceReasons' | 'share'
>;

/**
 * Lets a blow harm a combatant, and calls for the roll to stay conscious if the wound asks for one.
 * @param lasting the id of the effect that it leaves, if it hurts
 */
export function injure(fight: Fight, who: string, blow: Blow, totals: BlowTotals, lasting?: string): Step[] {
  const { ruleset } = fight;
  const before = fight.sheet(who);
  const wasAble = fight.isAble(who);
  const [{ severity }, ...changes] = fight.withDiceOf(who, (dice) =>
    takeBlow(ruleset, before, blow, dice, fight.id),
  );
  fight.apply(changes);

  const now = fight.sheet(who);
  const hitPointsLost = trackOf(ruleset, now).countsPoints
    ? now.health.hitPointsLost - before.health.hitPointsLost
    : null;
  fight.recordBy(who, {
    type: 'damage-taken',
    ...totals,
    severity,
    wound: now.health.wound,
    hitPointsLost,
  });
  if (changes.length > 0) {
    expire(fight, { hurt: who });
    reelIfOverwhelmed(fight, who, before);
    if (!isDead(ruleset, now)) inflict(fight, who, lasting);
  }
  recordIfOut(fight, who, wasAble);

  const check = consciousnessCheck(ruleset, before, now, fight.id);
  if (!check) return [];
  const result = fight.rollForced(who, check.roll);
  return [
    {
      do: 'check',
      who,
      purpose: 'consciousness',
      result,
      difficulty: check.difficulty,
      consequence: { on: 'consciousness' },
    },
  ];
}

/** Under the rule of massive damage, so many wound levels within one round leave a combatant reeling. */
function reelIfOverwhelmed(fight: Fight, who: string, before: Sheet): void {
  const rule = fight.combat.options.massiveDamage;
  if (!rule || fight.state.status !== 'running') return;
  const { round } = fight.state;
  const { hurtIn, reeling } = fight.combatant(who);
  const from = hurtIn?.round === round ? hurtIn.from : levelOf(fight.ruleset, before).rank;
  fight.update(who, { hurtIn: { round, from } });
  if (levelOf(fight.ruleset, fight.sheet(who)).rank - from < rule.levels || !fight.isAble(who)) return;
  fight.update(who, { reeling: { until: [{ round: round + rule.rounds + 1 }] } });
  if (!stillLasting(fight, reeling)) fight.recordBy(who, { type: 'combatant-hindered', state: 'reeling' });
}
