import { inChat, listed } from '../../kernel/chat';
import { SHEETS } from '../../kernel/log';
import { defined } from '../../kernel/objects';
import { gmOnly } from '../../kernel/permission';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { pointingAt } from '../../kernel/results';
import type { Ruleset } from '../../rulesets/ruleset';
import { about } from '../../sheets/events';
import { findCharacter } from '../../sheets/find-character';
import { checkRoomForItem, tellItems } from '../../sheets/gear';
import { changeCash, checkCash, checkRoomForCash, tellCash } from '../../sheets/money/cash';
import { mayHelp, sheetVisibility } from '../../sheets/ownership';
import type { Gear, Sheet } from '../../sheets/sheet';
import { findGear } from '../../sheets/weapons';
import { checkNotFighting, commandedAtPeace, type ForCharacter } from '../character/access';
import { subjectName, summarizeAs } from '../character/tell';
import { type Event, eventOf } from '../events';
import type { Rule } from '../rule';
import type { Scene } from '../scene';

export interface GiftCommand extends ForCharacter {
  /** Without one, the gift leaves the game: it is paid, lost or thrown away. */
  readonly to?: string;
  readonly gear?: string;
  /** All of that item, when left out. */
  readonly quantity?: number;
  readonly cash?: number;
}

interface Plan {
  readonly sheet: Sheet;
  readonly recipient: Sheet | undefined;
  /** As the recipient gets it. */
  readonly item: Gear | undefined;
  readonly cash: number;
}

const IN_A_FIGHT = 'There the game master hands gear over, with "addGear" and "removeGear".';

export const giveGift: Rule<GiftCommand, Plan> = {
  kind: 'character-gift',
  needs: () => [SHEETS],
  check(scene, command) {
    const sheet = commandedAtPeace(scene, command, IN_A_FIGHT);
    if (isRefusal(sheet)) return sheet;
    const recipient = command.to === undefined ? undefined : findRecipient(scene, sheet, command.to);
    if (isRefusal(recipient)) return recipient;
    const item = itemGiven(scene.ruleset, sheet, command);
    if (isRefusal(item)) return item;
    const { cash = 0 } = command;
    if (!item && cash === 0)
      return invalid('invalid-gift', '/gear', 'Name the "gear" to give, or some "cash".');
    return (
      checkCash(scene.ruleset, sheet, cash) ??
      (recipient && checkRoomForCash(scene.ruleset, recipient, cash)) ??
      (recipient && item && checkRoomForItem(recipient, item)) ?? { sheet, recipient, item, cash }
    );
  },
  play(_scene, { sheet, recipient, item, cash }) {
    const quantity = item ? (item.quantity ?? 1) : 0;
    const to = recipient ? about(recipient).subject : null;
    const events: Event[] = [
      { type: 'gift-given', ...about(sheet), to, name: item?.name ?? null, quantity, cash },
    ];
    if (item) events.push({ type: 'gear-lost', character: sheet.id, gear: item.id, quantity });
    if (item && recipient) events.push({ type: 'gear-gained', character: recipient.id, item });
    return [...events, ...changeCash(sheet, -cash), ...(recipient ? changeCash(recipient, cash) : [])];
  },
  visibility: (_scene, { sheet, recipient }) =>
    sheetVisibility(recipient?.open === false ? recipient : sheet),
  tell(logged) {
    const { to, name, quantity = 1, cash = 0 } = eventOf(logged.events, 'gift-given') ?? {};
    const gifts = [
      ...(name ? [tellItems(name, quantity)] : []),
      ...(cash > 0 ? [inChat(tellCash(logged.ruleset, cash))] : []),
    ];
    const what = listed(gifts, 'and');
    return `${subjectName(logged)} ${to ? `gives ${what} to ${inChat(to.name)}` : `parts with ${what}`}.`;
  },
  summarize: summarizeAs('gives something away'),
};

function findRecipient(scene: Scene, giver: Sheet, typed: string): Sheet | Refusal {
  const sheet = pointingAt('/to', findCharacter(scene, typed));
  if (isRefusal(sheet)) return sheet;
  if (sheet.id === giver.id)
    return invalid('invalid-gift', '/to', `That is ${giver.name}. Name someone else.`);
  return (
    (mayHelp(scene.actor, sheet) ? undefined : gmOnly(scene.actor, 'give to that character')) ??
    checkNotFighting(scene, sheet, IN_A_FIGHT) ??
    sheet
  );
}

/** A gift arrives stowed, so that nobody can burden another with an item's penalties. */
function itemGiven(
  ruleset: Ruleset,
  sheet: Sheet,
  { gear, quantity, to }: GiftCommand,
): Gear | undefined | Refusal {
  if (gear === undefined)
    return quantity === undefined
      ? undefined
      : invalid('invalid-gift', '/quantity', '"quantity" goes with "gear".');
  const item = findGear(ruleset, sheet, gear, '/gear');
  if (isRefusal(item)) return item;
  const held = item.quantity ?? 1;
  const count = quantity ?? held;
  if (item.weapon?.natural)
    return invalid('invalid-gift', '/gear', `The ${item.name} is part of ${sheet.name}.`);
  if (count > held || (count === 0 && to !== undefined))
    return invalid('invalid-gift', '/quantity', `${sheet.name} has ${held} of the ${item.name}.`);
  return defined<Gear>({ ...item, place: 'stowed', quantity: count === 1 ? undefined : count });
}
