import { checkMayIntervene } from '../../combat/commands/roster';
import { Fight } from '../../combat/fight';
import { ReadonlyFight } from '../../combat/readonly-fight';
import {
  type Encounter,
  encounterWith,
  isFighting,
  newCombatant,
  newEncounter,
  PARTY,
} from '../../combat/state/encounter';
import { type FightEvent, type Happening, isBookkeeping } from '../../combat/state/events';
import type { Step } from '../../combat/state/step';
import { runAgenda } from '../../combat/steps/agenda';
import { succumb } from '../../combat/steps/check';
import { summarizeFight } from '../../combat/summary';
import { tellFight } from '../../combat/tell';
import type { Dice } from '../../dice/roll';
import type { Visibility } from '../../kernel/log';
import type { Refusal } from '../../kernel/refusal';
import { loggedLevel } from '../../rulesets/wound-track';
import { effectsEnding, forgetEnded, liveEffects, stateChange } from '../../sheets/active-effects';
import type { SheetChange } from '../../sheets/events';
import { endsAt } from '../../sheets/expiry';
import type { Sheet } from '../../sheets/sheet';
import type { CommandRecord } from '../command-record';
import { encounterOf, type Event } from '../events';
import type { Scene } from '../scene';
import { summarizeAs } from './tell';

// Effects and powers work the same in a fight and outside one, so outside one they are played in an interlude: an
// encounter that lasts for one command, has no turns, asks nobody anything, and leaves only its changes to sheets.

const INTERLUDE = 'interlude';

/** An interlude for these characters, and for any others whose effects come from a casting that may end in it. */
export function interludeOf(scene: Scene, involved: readonly Sheet[], actions = 1): ReadonlyFight {
  const casters = new Set(involved.flatMap((sheet) => [sheet.id, ...castersOn(sheet)]));
  const linked = [...scene.characters.values()].filter(
    (sheet) => castersOn(sheet).some((by) => casters.has(by)) && !isFighting(scene.encounters, sheet.id),
  );
  const combatants = [...new Set([...involved, ...linked].map(({ id }) => id))].map((id) => ({
    ...newCombatant({ id, side: PARTY, secret: false, prompts: 'never' }),
    declared: actions,
  }));
  return new ReadonlyFight(scene, { ...newEncounter(INTERLUDE, INTERLUDE, 'never'), combatants });
}

const castersOn = (sheet: Sheet): string[] => liveEffects(sheet).flatMap(({ casting }) => casting?.by ?? []);

/** The running fight that a character is in, if any. It is refused while a secret combatant's command waits. */
export function runningFightOf(scene: Scene, sheet: Sheet): ReadonlyFight | undefined | Refusal {
  const encounter = encounterWith(scene.encounters, sheet.id);
  if (encounter?.status !== 'running') return undefined;
  const fight = new ReadonlyFight(scene, encounter, scene.actor);
  return checkMayIntervene(fight) ?? fight;
}

export const fightOrInterlude = (scene: Scene, sheet: Sheet): ReadonlyFight | Refusal =>
  runningFightOf(scene, sheet) ?? interludeOf(scene, [sheet]);

/** Plays a command that `undo` can take back in a fight, and that leaves no trace of an interlude. */
export function playIn(
  scene: Scene,
  encounter: Encounter,
  dice: Dice,
  play: (fight: Fight) => Step[],
): Event[] {
  const isInterlude = encounter.id === INTERLUDE;
  const fight = new Fight(scene, encounter, isInterlude ? withoutEncounter(dice) : dice);
  runAgenda(fight, play(fight));
  if (!isInterlude) {
    fight.set({ lastCommand: scene.index });
    return fight.close(true);
  }
  for (const { id } of fight.combatants) {
    if (fight.sheet(id).health !== scene.characters.get(id)?.health) succumb(fight, id);
  }
  for (const { id } of fight.combatants) fight.apply(forgetEnded(fight.sheet(id)));
  // There is no fight to be out of, but a death is worth a sentence.
  const isKept = (event: FightEvent): boolean =>
    event.type === 'combatant-out'
      ? loggedLevel(scene.ruleset, event.wound).state === 'dead'
      : !isBookkeeping(event);
  return fight.close(false).filter(isKept).map(outsideFight);
}

const withoutEncounter = (dice: Dice): Dice => ({
  roll: ({ encounter, ...spec }, preset) => dice.roll(spec, preset),
  rolls: dice.rolls,
});

function outsideFight(event: FightEvent): Event {
  const { encounter, ...rest } = event as Happening & { readonly encounter?: string };
  return rest;
}

const isInFight = (events: readonly Event[]): boolean =>
  events.some((event) => encounterOf(event) !== undefined);

/**
 * Says who may read an entry that `playIn` made. A fight keeps its own secrets.
 * @param otherwise who may read it outside a fight
 */
export function visibilityOf(events: readonly Event[], otherwise: Visibility): Visibility {
  if (!isInFight(events)) return otherwise;
  return events.at(-1)?.type === 'secrets-kept' ? 'blind' : 'public';
}

/**
 * Gives the `tell` and `summarize` of a rule that uses `playIn`.
 * @param did what the table hears that a player character did, outside a fight
 */
export const toldAs = (did: string) => ({
  tell: tellFight,
  summarize: (logged: CommandRecord) =>
    isInFight(logged.events) ? summarizeFight(logged) : summarizeAs(did)(logged),
});

/** Ends what a character kept up, on anyone who is not in a fight, now that it has been hurt outside one. */
export function endedByHurt(scene: Scene, hurt: Sheet): SheetChange[] {
  const interlude = interludeOf(scene, [hurt]);
  const sheets = interlude.combatants.map(({ id }) => (id === hurt.id ? hurt : interlude.sheet(id)));
  const ending = effectsEnding(sheets, ({ until }) => endsAt(until, { hurt: hurt.id }));
  return ending.map((one) => stateChange(one, 'ended'));
}
