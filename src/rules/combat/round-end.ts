import { isLive } from '../sheets/active-effects';
import { deathRollOf } from '../sheets/health';
import type { ActiveEffect } from '../sheets/sheet';
import type { ReadonlyFight } from './readonly-fight';

export const facesDeath = (fight: ReadonlyFight, id: string): boolean =>
  deathRollOf(fight.ruleset, fight.sheet(id)) !== undefined;

export const rerolls = ({ combat, state }: ReadonlyFight): boolean =>
  combat.turnOrder.everyRound && state.rolledOrder;

/** The effects that will hurt a combatant when the round ends. */
export const harmfulEffects = (fight: ReadonlyFight, id: string): ActiveEffect[] =>
  fight.sheet(id).effects.filter((effect) => effect.harm && isLive(effect));
