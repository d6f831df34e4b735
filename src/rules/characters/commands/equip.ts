import { inChat } from '../../chat';
import { invalid, isRefusal } from '../../refusal';
import { eventOf } from '../../resolution/events';
import { type Rule, SHEETS } from '../../rule';
import { commandedAtPeace, type ForCharacter } from '../access';
import type { SheetChange } from '../events';
import { moveGear, takeInHand } from '../gear';
import { sheetVisibility } from '../ownership';
import type { Sheet } from '../sheet';
import { about, subjectName, summarizeAs } from '../tell';
import { findGear, isWeapon, tooLarge } from '../weapons';

export interface EquipCommand extends ForCharacter {
  readonly gear: string;
  /** True when left out. */
  readonly equipped?: boolean;
  /** An equipped weapon goes into the hand unless this is false. */
  readonly inHand?: boolean;
}

export const equipGear: Rule<EquipCommand, { sheet: Sheet; name: string; changes: SheetChange[] }> = {
  kind: 'character-equip',
  needs: () => [SHEETS],
  check(scene, command) {
    const game = scene.ruleset;
    const sheet = commandedAtPeace(scene, command, 'Switch weapons with the encounter’s "act" command.');
    if (isRefusal(sheet)) return sheet;
    const item = findGear(game, sheet, command.gear, '/gear');
    if (isRefusal(item)) return item;
    const { equipped = true, inHand = equipped && isWeapon(item) } = command;
    if (inHand && !(equipped && isWeapon(item)))
      return invalid(
        'not-a-weapon',
        '/inHand',
        'Only an equipped weapon can be in hand. Leave "inHand" out.',
      );
    const reason = equipped && isWeapon(item) && !sheet.freeform ? tooLarge(game, sheet, item) : undefined;
    if (reason) return invalid('weapon-too-large', '/gear', reason);

    const changes = moveGear(game, sheet, item, equipped ? 'equipped' : 'stowed');
    if (inHand) changes.push(...takeInHand(sheet, item.id));
    else if (equipped && sheet.inHand === item.id) changes.push(...takeInHand(sheet, null));
    return { sheet, name: item.name, changes };
  },
  play: (_scene, { sheet, name, changes }) => [{ type: 'gear-handled', ...about(sheet), name }, ...changes],
  visibility: (_scene, { sheet }) => sheetVisibility(sheet),
  tell(deed) {
    const hand = eventOf(deed.events, 'hand-changed');
    const did =
      deed.command.equipped === false ? 'stows' : hand ? (hand.to ? 'takes up' : 'puts away') : 'equips';
    return `${subjectName(deed)} ${did} the ${inChat(eventOf(deed.events, 'gear-handled')?.name ?? '')}.`;
  },
  summarize: summarizeAs('sorts through some gear'),
};
