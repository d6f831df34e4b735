import { inChat } from '../../kernel/chat';
import { Faults } from '../../kernel/faults';
import { LIMITS } from '../../kernel/limits';
import { SHEETS } from '../../kernel/log';
import { findListed } from '../../kernel/names';
import { gmOnly } from '../../kernel/permission';
import { conflict, invalid, invalidFields, isRefusal, type Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { liveEffects, stateChange } from '../../sheets/active-effects';
import { about, type SheetChange } from '../../sheets/events';
import { isFromOption, optionRule } from '../../sheets/options/held';
import { laterPrice } from '../../sheets/options/prices';
import {
  crowding,
  findOption,
  isSameOption,
  type OptionDescription,
  rankFault,
  readOption,
} from '../../sheets/options/read';
import { sheetVisibility } from '../../sheets/ownership';
import { checkBetweenAdventures } from '../../sheets/pacing';
import { gainPoints, namePoints, payFor } from '../../sheets/points';
import { cannotLearn, unlistedPower } from '../../sheets/powers/known';
import { traditionOf } from '../../sheets/powers/power';
import type { HeldOption, Sheet } from '../../sheets/sheet';
import type { CommandRecord } from '../command-record';
import { type Event, eventOf } from '../events';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
import { commandedAtPeace, type ForCharacter } from './access';
import { checkAlive } from './attempt';
import { subjectName, summarizeAs } from './tell';

/** `rank` is the rank to reach: by default one more, and 0 to be rid of the option. */
export interface BuyOptionCommand extends ForCharacter, Omit<OptionDescription, 'used'> {}

interface Training {
  readonly sheet: Sheet;
  readonly events: Event[];
}

const TRAINING = {
  needs: () => [SHEETS],
  play: (_scene: Scene, { events }: Training) => events,
  visibility: (_scene: Scene, { sheet }: Training) => sheetVisibility(sheet),
  summarize: summarizeAs('trains'),
};

function trainee(scene: Scene, command: ForCharacter): Sheet | Refusal {
  const sheet = commandedAtPeace(scene, command, 'It can advance when that has ended.');
  return isRefusal(sheet)
    ? sheet
    : (checkAlive(scene.ruleset, sheet) ?? checkBetweenAdventures(scene.ruleset, scene.campaign) ?? sheet);
}

/** A price that is undefined is one that points do not pay, so the game master gives the thing, for nothing. */
function settle(
  { ruleset, actor }: Scene,
  sheet: Sheet,
  price: number | undefined,
  what: string,
): SheetChange[] | Refusal {
  const { paidIn, milestones } = ruleset.advancement;
  const isGift = price === undefined || price <= 0 || milestones;
  const refusal = isGift ? gmOnly(actor, `give ${what}`) : undefined;
  if (refusal || price === undefined) return refusal ?? [];
  return price < 0 ? gainPoints(ruleset, sheet, paidIn, -price) : payFor(ruleset, sheet, { [paidIn]: price });
}

export const buyOption: Rule<BuyOptionCommand, Training> = {
  ...TRAINING,
  kind: 'character-option-buy',
  check(scene, command) {
    const { ruleset } = scene;
    const sheet = trainee(scene, command);
    if (isRefusal(sheet)) return sheet;
    const change = planRanks(ruleset, sheet, command);
    if (isRefusal(change)) return change;
    const { held, option } = change;
    const rule = optionRule(ruleset, option.id);
    const [from, to] = [held?.rank ?? 0, option.rank];
    if (!rule || from === to) return conflict('already-known', `${sheet.name} already has that rank of it.`);
    const price = laterPrice(ruleset, rule, from, to);
    const payment = settle(scene, sheet, price, `or take away ${rule.name} after creation`);
    if (isRefusal(payment)) return payment;

    const options = (
      held ? sheet.options.map((one) => (one === held ? option : one)) : [...sheet.options, option]
    ).filter(({ rank }) => rank > 0);
    const bought = {
      type: 'option-bought',
      ...about(sheet),
      name: rule.name,
      from,
      to,
      cost: price ?? 0,
      options,
    } as const;
    return { sheet, events: [bought, ...payment, ...(to === 0 ? switchedOff(sheet) : [])] };
  },
  tell(logged) {
    const { name = '', from = 0, to = 0, cost = 0 } = eventOf(logged.events, 'option-bought') ?? {};
    const option = inChat(name);
    const moves = `${to > from ? 'raises' : 'lowers'} ${option} to rank ${to}`;
    const did = to === 0 ? `is rid of ${option}` : from === 0 ? `takes ${option} at rank ${to}` : moves;
    return `${subjectName(logged)} ${did}${tellPrice(logged, cost)}.`;
  },
};

/** An option that is switched on is known by its place in the list, and the loss of one moves the others. */
const switchedOff = (bearer: Sheet): SheetChange[] =>
  liveEffects(bearer).flatMap((effect) =>
    isFromOption(effect) ? stateChange({ bearer, effect }, 'ended') : [],
  );

/** The option as it would be afterwards, and as it is held now. The only one of its name needs no detail or traits. */
function planRanks(
  ruleset: Ruleset,
  sheet: Sheet,
  command: BuyOptionCommand,
): { held?: HeldOption; option: HeldOption } | Refusal {
  const found = findOption(ruleset, command);
  const [only, another] = sheet.options.filter(({ id }) => id === found?.rule.id);
  const isBare = found?.detail === undefined && command.traits === undefined && command.trait === undefined;
  const faults = new Faults();
  const named =
    only && !another && isBare
      ? only
      : readOption(ruleset, sheet, { ...command, rank: undefined }, faults, '');
  if (!found || !named || faults.all.length > 0) return invalidFields('invalid-option', faults.all);

  const held = sheet.options.find((one) => isSameOption(one, named));
  const { rank = held ? held.rank + 1 : named.rank } = command;
  if (!held && rank === 0)
    return invalid('unknown-option', '/name', `${sheet.name} has no such ${found.rule.name}.`);
  const fault =
    (rank === 0 ? undefined : rankFault(found.rule, rank)) ??
    (held ? undefined : crowding(ruleset, sheet.options, named));
  return fault === undefined
    ? { held, option: { ...(held ?? named), rank } }
    : invalid('invalid-option', held ? '/rank' : '/name', fault);
}

export interface LearnPowerCommand extends ForCharacter {
  readonly name: string;
}

export const learnPower: Rule<LearnPowerCommand, Training> = {
  ...TRAINING,
  kind: 'character-power-learn',
  check(scene, command) {
    const { ruleset } = scene;
    const sheet = trainee(scene, command);
    if (isRefusal(sheet)) return sheet;
    const power = findListed(ruleset.powers, command.name);
    if (!power) return invalid('unknown-power', '/name', unlistedPower(ruleset, command.name));
    const { id, name } = power;
    if (sheet.powers.includes(id)) return conflict('already-known', `${sheet.name} already knows ${name}.`);
    const isFull = sheet.powers.length >= LIMITS.powersPerCharacter;
    const reason = isFull
      ? `A character may know ${LIMITS.powersPerCharacter} powers.`
      : cannotLearn(ruleset, sheet, power);
    if (reason) return conflict('cannot-cast', reason);
    const { learn } = traditionOf(ruleset, power);
    const payment = settle(scene, sheet, learn, `a character ${name} after creation`);
    if (isRefusal(payment)) return payment;
    return {
      sheet,
      events: [{ type: 'power-learned', ...about(sheet), power: id, name, cost: learn ?? 0 }, ...payment],
    };
  },
  tell(logged) {
    const { name = '', cost = 0 } = eventOf(logged.events, 'power-learned') ?? {};
    return `${subjectName(logged)} learns ${inChat(name)}${tellPrice(logged, cost)}.`;
  },
};

function tellPrice({ ruleset }: CommandRecord, cost: number): string {
  const points = inChat(namePoints(ruleset, ruleset.advancement.paidIn, Math.abs(cost)));
  return cost === 0 ? '' : cost > 0 ? ` for ${points}` : `, and gains ${points}`;
}
