import { endEffects, giveEffect } from '../../combat/effects';
import type { ReadonlyFight } from '../../combat/readonly-fight';
import type { Encounter } from '../../combat/state/encounter';
import { freeActions } from '../../dice/extra-actions';
import { LIMITS } from '../../kernel/limits';
import { SHEETS } from '../../kernel/log';
import { nameKey } from '../../kernel/names';
import { checkVersion, gmOnly, isGm } from '../../kernel/permission';
import { conflict, invalid, isRefusal, notFound, type Refusal } from '../../kernel/refusal';
import {
  checkRoomForEffect,
  effectFrom,
  liveEffects,
  type NewEffect,
  putOn,
} from '../../sheets/active-effects';
import { about } from '../../sheets/events';
import { FIGHT_OVER, untilTurnOf } from '../../sheets/expiry';
import { findCharacter } from '../../sheets/find-character';
import { isFromOption, type Option } from '../../sheets/options/held';
import { countUse, findSwitchable, sourceOf, switchedEffect } from '../../sheets/options/using';
import { checkSees, mayCommand, maySee, sheetVisibility } from '../../sheets/ownership';
import { type EffectDescription, readEffect } from '../../sheets/read-effect';
import type { ActiveEffect, Sheet } from '../../sheets/sheet';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
import { commanded, type ForCharacter, spokenVisibility } from './access';
import { checkAlive } from './attempt';
import { fightOrInterlude, playIn, toldAs, visibilityOf } from './interlude';

export interface OnSheet {
  readonly sheet: Sheet;
  readonly encounter: Encounter;
}

export interface AddEffectCommand extends ForCharacter, EffectDescription {
  /** The character at the start of whose next turn it ends. */
  readonly untilTurnOf?: string;
}

export const addEffect: Rule<AddEffectCommand, OnSheet & { effect: NewEffect }> = {
  ...toldAs('gains an effect'),
  kind: 'character-effect-add',
  needs: () => [SHEETS],
  check(scene, command) {
    const sheet = gmOnly(scene.actor, 'give an effect') ?? commanded(scene, command);
    if (isRefusal(sheet)) return sheet;
    const fight = fightOrInterlude(scene, sheet);
    if (isRefusal(fight)) return fight;
    const read = readEffect(scene.ruleset, sheet, command);
    const effect = isRefusal(read) ? read : untilTurn(scene, fight, read, command);
    if (isRefusal(effect)) return effect;
    const replaces = effect.source !== undefined && effectFrom(sheet, effect.source);
    return (
      checkRoomForEffect(sheet, '/name', replaces ? 0 : 1) ?? { sheet, encounter: fight.encounter, effect }
    );
  },
  play: (scene, { sheet, encounter, effect }, dice) =>
    playIn(scene, encounter, dice, (fight) => {
      fight.emit({ type: 'effect-given', ...about(sheet) });
      if (!sheet.open) fight.hide();
      fight.involve(sheet.id);
      giveEffect(fight, sheet.id, fight.secrets ? effect : { ...effect, announced: true });
      return [];
    }),
  visibility: (_scene, { sheet }, events) => visibilityOf(events, sheetVisibility(sheet)),
};

function untilTurn(
  scene: Scene,
  fight: ReadonlyFight,
  effect: NewEffect,
  command: AddEffectCommand,
): NewEffect | Refusal {
  const { untilTurnOf: typed, rounds, minutes } = command;
  if (typed === undefined) return effect;
  if ((rounds ?? minutes) !== undefined)
    return invalid(
      'invalid-effect',
      '/untilTurnOf',
      'Give only one of "rounds", "minutes" and "untilTurnOf".',
    );
  const who =
    fight.state.status === 'running' ? fight.find(typed, '/untilTurnOf') : findCharacter(scene, typed);
  if (isRefusal(who)) return invalid('invalid-effect', '/untilTurnOf', who.detail);
  const ifHurt = effect.until.filter((moment) => 'hurt' in moment);
  return { ...effect, seconds: null, until: [...untilTurnOf(who.id), FIGHT_OVER, ...ifHurt] };
}

export interface EndEffectCommand extends ForCharacter {
  /** Its id or its name. */
  readonly effect: string;
}

export const endEffect: Rule<EndEffectCommand, OnSheet & { effect: ActiveEffect }> = {
  ...toldAs('is rid of an effect'),
  kind: 'character-effect-end',
  needs: () => [SHEETS],
  check(scene, command) {
    const sheet = findCharacter(scene, command.character);
    if (isRefusal(sheet)) return sheet;
    const effect = effectToEnd(scene, sheet, command.effect);
    if (isRefusal(effect)) return effect;
    const fight = checkVersion(sheet, command.ifVersion) ?? fightOrInterlude(scene, sheet);
    return isRefusal(fight) ? fight : { sheet, encounter: fight.encounter, effect };
  },
  play: (scene, { sheet, encounter, effect }, dice) =>
    playIn(scene, encounter, dice, (fight) => {
      fight.emit({ type: 'effect-lifted', ...about(sheet) });
      // The command may name the effect.
      if (!effect.announced && !sheet.open) fight.hide();
      endEffects(
        fight,
        (one, bearer) => bearer.id === sheet.id && one.id === effect.id,
        (one) => one.effect.id !== effect.id || one.bearer.id !== sheet.id,
      );
      fight.recordBy(sheet.id, { type: 'effect-over', effect: effect.name, announced: !fight.secrets });
      return [];
    }),
  visibility: (_scene, { sheet, effect }, events) =>
    visibilityOf(events, effect.announced ? spokenVisibility(sheet) : sheetVisibility(sheet)),
};

/** A player may drop a power of their own, on anyone, and switch off an option of their own. */
function effectToEnd({ actor, characters }: Scene, sheet: Sheet, typed: string): ActiveEffect | Refusal {
  const isOwn = (effect: ActiveEffect): boolean => {
    const keeper = effect.casting ? characters.get(effect.casting.by) : isFromOption(effect) && sheet;
    return isGm(actor) || (keeper ? mayCommand(actor, keeper) : false);
  };
  const known = liveEffects(sheet).filter((effect) => maySee(actor, sheet) || isOwn(effect));
  const effect =
    known.find(({ id }) => id === typed) ?? known.findLast(({ name }) => nameKey(name) === nameKey(typed));
  if (effect) return (isOwn(effect) ? undefined : gmOnly(actor, 'end that effect')) ?? effect;
  const shown = typed.slice(0, LIMITS.nameLength).toWellFormed();
  return checkSees(actor, sheet) ?? notFound('no-such-effect', `${sheet.name} bears no effect "${shown}".`);
}

export interface UseOptionCommand extends ForCharacter {
  readonly option: string;
}

/** Switches an option on, or counts one of its uses. It takes no action, and need not wait for a turn. */
export const useOption: Rule<UseOptionCommand, OnSheet & { option: Option }> = {
  ...toldAs('uses an ability'),
  kind: 'character-option-use',
  needs: () => [SHEETS],
  check(scene, command) {
    const { ruleset } = scene;
    const sheet = commanded(scene, command);
    if (isRefusal(sheet)) return sheet;
    const option = checkAlive(ruleset, sheet) ?? findSwitchable(ruleset, sheet, command.option, '/option');
    if (isRefusal(option)) return option;
    if (effectFrom(sheet, sourceOf(option)))
      return conflict('already-on', `${option.rule.name} is already on.`);
    const fight =
      checkRoomForEffect(sheet, '/option', option.rule.switched?.modifiers ? 1 : 0) ??
      fightOrInterlude(scene, sheet);
    return isRefusal(fight) ? fight : { sheet, encounter: fight.encounter, option };
  },
  play: (scene, { sheet, encounter, option }, dice) =>
    playIn(scene, encounter, dice, (fight) => {
      const { name, switched } = option.rule;
      fight.emit({ type: 'option-switched', ...about(sheet) });
      if (spokenVisibility(sheet) !== 'public') fight.hide();
      fight.involve(sheet.id);
      const announced = !fight.secrets;
      fight.recordBy(sheet.id, {
        type: 'option-invoked',
        option: name,
        announced,
        judged: !switched?.modifiers,
      });
      fight.apply(countUse(sheet, option));
      const effect = {
        ...switchedEffect(scene.ruleset, sheet, option, encounter.status === 'running'),
        announced,
      };
      if (switched?.modifiers) fight.apply(putOn(fight.sheet(sheet.id), effect, scene.index));
      // It is too late to declare an action that is gained once the turn has begun.
      const { declared, used } = fight.combatant(sheet.id);
      if (fight.state.active === sheet.id && used > 0)
        fight.update(sheet.id, { declared: declared + freeActions(scene.ruleset, [effect]) });
      return [];
    }),
  visibility: (_scene, { sheet }, events) => visibilityOf(events, spokenVisibility(sheet)),
};
