import { waitsOn } from '../sheets/active-effects';
import { characterIn, endsAt, type Moment } from '../sheets/expiry';
import { loseCondition } from '../sheets/health';
import { bearersIn, endEffects } from './effects';
import type { Fight } from './fight';
import type { ReadonlyFight } from './readonly-fight';
import { hasLasting, type Lasting, LASTING_SLOTS, type LastingSlots } from './state/lasting';

/** Ends everything on every combatant that lasted until this moment. */
export function expire(fight: Fight, now: Moment): void {
  if (!('attackBy' in now)) expireEffects(fight, now);
  // An attack ends only what the attacker has.
  const affected = 'attackBy' in now ? [fight.combatant(now.attackBy)] : fight.combatants;
  for (const who of affected) {
    if (!hasLasting(who)) continue;
    for (const slot of LASTING_SLOTS) {
      const lasting = who[slot];
      if (lasting && endsAt(lasting.until, now)) endLasting(fight, who.id, slot);
    }
  }
}

function expireEffects(fight: Fight, now: Moment): void {
  const bearers = bearersIn(fight);
  if (bearers.length === 0) return;
  const about = characterIn(now);
  const tested = bearers.filter((sheet) => about === undefined || waitsOn(sheet, about));
  endEffects(fight, ({ until }) => endsAt(until, now), undefined, tested);
}

/** Ends one thing that lasts, and the condition that came with it. */
export function endLasting(fight: Fight, id: string, slot: keyof LastingSlots): void {
  const condition = fight.combatant(id)[slot]?.condition;
  fight.update(id, { [slot]: null });
  if (condition !== undefined) fight.apply(loseCondition(fight.sheet(id), condition));
}

/** Gives null once its round has come. That is checked on reading, since an undo can bring back an earlier round. */
export function stillLasting<Held extends Lasting>(fight: ReadonlyFight, lasting: Held | null): Held | null {
  return lasting && !endsAt(lasting.until, { round: fight.state.round }) ? lasting : null;
}
