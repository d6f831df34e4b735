import { inChat } from '../../kernel/chat';
import { Faults } from '../../kernel/faults';
import { SHEETS } from '../../kernel/log';
import { defined } from '../../kernel/objects';
import { gmOnly } from '../../kernel/permission';
import { invalid, invalidFields, isRefusal, type Refusal } from '../../kernel/refusal';
import type { GearDescription } from '../../sheets/creation/description';
import { readGear } from '../../sheets/creation/revise-gear';
import { lacksMagicFor } from '../../sheets/derived';
import { about } from '../../sheets/events';
import { checkRoomForItem, tellItems } from '../../sheets/gear';
import { tellCash } from '../../sheets/money/cash';
import { sheetVisibility } from '../../sheets/ownership';
import type { Gear, Sheet } from '../../sheets/sheet';
import { isWeapon, tooLarge } from '../../sheets/weapons';
import { commandedAtPeace, type ForCharacter } from '../character/access';
import { checkCanAct } from '../character/attempt';
import { sentences, subjectName, summarizeAs, tellRolls } from '../character/tell';
import { eventOf } from '../events';
import { tellEachRoll } from '../roll/check';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
import { type Payment, type PaymentFields, planPayment } from './payment';

export interface PurchaseCommand extends ForCharacter, PaymentFields {
  /** A name from the list. The game master may describe anything, with its `price` or `cost`. */
  readonly gear: string | GearDescription;
  readonly quantity?: number;
}

interface Plan extends Payment {
  readonly sheet: Sheet;
  readonly item: Gear;
}

export const buyGear: Rule<PurchaseCommand, Plan> = {
  kind: 'character-purchase',
  needs: () => [SHEETS],
  check(scene, command) {
    const sheet = commandedAtPeace(scene, command, 'It can shop when that has ended.');
    if (isRefusal(sheet)) return sheet;
    const item = checkCanAct(scene.ruleset, sheet) ?? itemWanted(scene, sheet, command);
    if (isRefusal(item)) return item;
    const payment = checkRoomForItem(sheet, item) ?? planPayment(scene, sheet, item, command);
    return isRefusal(payment) ? payment : { ...payment, sheet, item };
  },
  play(_scene, { sheet, item, settle }, dice) {
    const { events, ...outcome } = settle(dice);
    const { name, quantity = 1 } = item;
    return [
      { type: 'purchase-tried', ...about(sheet), name, quantity, ...outcome },
      ...events,
      ...(outcome.success ? [{ type: 'gear-gained', character: sheet.id, item } as const] : []),
    ];
  },
  notes: ({ notes }) => notes,
  visibility: (_scene, { sheet, helpers }) =>
    sheetVisibility([sheet, ...helpers].find(({ open }) => !open) ?? sheet),
  tell(logged) {
    const { name = '', quantity = 1, success, cost = null } = eventOf(logged.events, 'purchase-tried') ?? {};
    const cash = cost === null ? '' : ` ${success ? 'for' : 'at'} ${inChat(tellCash(logged.ruleset, cost))}`;
    const outcome = `${subjectName(logged)} ${success ? 'buys' : 'cannot afford'} ${tellItems(name, quantity)}${cash}`;
    return cost === null
      ? `${tellEachRoll(logged)} ${outcome}.`.trimStart()
      : sentences(...tellRolls(logged), outcome);
  },
  summarize: summarizeAs('goes shopping'),
};

/** It is equipped, unless the buyer could not equip it. */
function itemWanted(
  { ruleset, actor }: Scene,
  sheet: Sheet,
  { gear, quantity }: PurchaseCommand,
): Gear | Refusal {
  const described = typeof gear === 'string' ? { name: gear } : gear;
  const own = Object.keys(defined(described)).find((field) => !['name', 'equipped'].includes(field));
  const refusal = own === undefined ? undefined : gmOnly(actor, `set the "${own}" of what is bought`);
  if (refusal) return refusal;
  if (described.quantity !== undefined)
    return invalid('not-for-sale', '/gear/quantity', 'Give the "quantity" beside the "gear".');
  const faults = new Faults();
  const [item] = readGear(ruleset, sheet, [{ ...described, quantity }], faults);
  if (!item || faults.all.length > 0)
    return invalidFields(
      'invalid-character',
      faults.all.map(({ pointer, detail }) => ({ pointer: pointer.replace('/gear/0', '/gear'), detail })),
    );
  const isUnfit = lacksMagicFor(ruleset, sheet, item) ?? (isWeapon(item) && tooLarge(ruleset, sheet, item));
  return isUnfit ? { ...item, place: 'stowed' } : item;
}
