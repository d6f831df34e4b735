import type { Encounter } from '../../combat/state/encounter';
import { inChat } from '../../kernel/chat';
import { SHEETS } from '../../kernel/log';
import { isGm } from '../../kernel/permission';
import { invalid, isRefusal } from '../../kernel/refusal';
import { about, type SheetChange } from '../../sheets/events';
import { checkMagicToEquip, moveGear, takeInHand } from '../../sheets/gear';
import { sheetVisibility } from '../../sheets/ownership';
import type { Sheet } from '../../sheets/sheet';
import { findGear, isWeapon, tooLarge } from '../../sheets/weapons';
import { eventOf } from '../events';
import type { Rule } from '../rule';
import { commanded, commandedAtPeace, type ForCharacter } from './access';
import { playIn, runningFightOf, visibilityOf } from './interlude';
import { subjectName, summarizeAs } from './tell';

export interface EquipCommand extends ForCharacter {
  readonly gear: string;
  /** True when left out. */
  readonly equipped?: boolean;
  /** An equipped weapon goes into the hand unless this is false. */
  readonly inHand?: boolean;
}

export const equipGear: Rule<
  EquipCommand,
  { sheet: Sheet; name: string; changes: SheetChange[]; encounter?: Encounter }
> = {
  kind: 'character-equip',
  needs: () => [SHEETS],
  check(scene, command) {
    const ruleset = scene.ruleset;
    const sheet = isGm(scene.actor)
      ? commanded(scene, command)
      : commandedAtPeace(
          scene,
          command,
          'A weapon is switched with the encounter’s "act". Anything else is for the game master to equip.',
        );
    if (isRefusal(sheet)) return sheet;
    const fight = runningFightOf(scene, sheet);
    if (isRefusal(fight)) return fight;
    const item = findGear(ruleset, sheet, command.gear, '/gear');
    if (isRefusal(item)) return item;
    const { equipped = true, inHand = equipped && isWeapon(item) } = command;
    if (inHand && !(equipped && isWeapon(item)))
      return invalid(
        'not-a-weapon',
        '/inHand',
        'Only an equipped weapon can be in hand. Leave "inHand" out.',
      );
    const reason = equipped && isWeapon(item) && !sheet.freeform ? tooLarge(ruleset, sheet, item) : undefined;
    if (reason) return invalid('weapon-too-large', '/gear', reason);

    const lacking = equipped ? checkMagicToEquip(ruleset, sheet, item) : undefined;
    if (lacking) return lacking;

    const changes = moveGear(ruleset, sheet, item, equipped ? 'equipped' : 'stowed');
    if (inHand) changes.push(...takeInHand(sheet, item.id));
    else if (equipped && sheet.inHand === item.id) changes.push(...takeInHand(sheet, null));
    return { sheet, name: item.name, changes, encounter: fight?.encounter };
  },
  play(scene, { sheet, name, changes, encounter }, dice) {
    const headline = { type: 'gear-handled', ...about(sheet), name } as const;
    if (!encounter) return [headline, ...changes];
    return playIn(scene, encounter, dice, (fight) => {
      fight.emit(headline);
      if (!sheet.open) fight.hide();
      fight.apply(changes);
      return [];
    });
  },
  visibility: (_scene, { sheet }, events) => visibilityOf(events, sheetVisibility(sheet)),
  tell(logged) {
    const hand = eventOf(logged.events, 'hand-changed');
    const did =
      logged.command.equipped === false ? 'stows' : hand ? (hand.to ? 'takes up' : 'puts away') : 'equips';
    return `${subjectName(logged)} ${did} the ${inChat(eventOf(logged.events, 'gear-handled')?.name ?? '')}.`;
  },
  summarize: summarizeAs('sorts through some gear'),
};
