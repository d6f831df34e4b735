import { LIMITS } from '../../../kernel/limits';
import { slug } from '../../../kernel/names';
import { own } from '../../../kernel/objects';
import type { ModifierDescription } from '../../modifiers';
import type { EffectDescription } from '../../read-effect';
import { cut } from '../warning';
import type { FoundryActor, FoundryEffect, FoundryItem } from './actor-file';
import { adds, type EffectChange, modifierFrom, pathOf } from './changes';
import { isSet, type Notes, tidy, type TraitNames } from './reading';

export const GEAR_TYPES = ['weapon', 'armor', 'gear', 'cybernetic'];

/** Foundry sets the `mod` of these to 0 whenever it loads an actor, so only an effect can change them. */
const RESET = [
  'ranged',
  'melee',
  'brawl',
  'dodge',
  'parry',
  'block',
  'initiative',
  'strengthdamage',
  'pr',
  'er',
] as const;
const MINUTES_IN: Readonly<Record<string, number>> = { seconds: 1 / 60, minutes: 1, hours: 60, days: 1440 };

const nameOf = ({ name, label }: FoundryEffect): string =>
  [name, label].map(tidy).find((typed) => slug(typed) !== '') ?? 'Effect';
const changesOf = ({ changes, system }: FoundryEffect): EffectChange[] =>
  [...changes, ...system.changes].filter((one) => one.key !== '' && (isSet(one.value) || !adds(one)));
const inWords = (change: EffectChange): string =>
  `${pathOf(change)} ${change.value}${adds(change) ? '' : ` (mode ${change.type || change.mode})`}`;
/** An item's effect that is not transferred does nothing to the item's owner. */
const isOn = ({ disabled, transfer }: FoundryEffect): boolean => transfer && !disabled;
const signatureOf = (effect: FoundryEffect): string =>
  [nameOf(effect), ...changesOf(effect).map(inWords)].join();

/** An actor's active effects, shared out between its gear and itself. */
export class ActorEffects {
  private readonly ofItem = new Map<FoundryItem, FoundryEffect[]>();
  private readonly own: FoundryEffect[] = [];
  private readonly changed: ReadonlySet<string>;

  constructor(private readonly actor: FoundryActor) {
    const items = actor.items ?? [];
    const byId = new Map(items.filter(({ _id }) => _id !== '').map((item) => [item._id, item]));
    const place = (effect: FoundryEffect, item: FoundryItem | undefined): void => {
      if (!item || !GEAR_TYPES.includes(item.type)) this.own.push(effect);
      else if (this.ofItem.has(item)) this.ofItem.get(item)?.push(effect);
      else this.ofItem.set(item, [effect]);
    };
    // Older versions copy an item's effects to its actor, and only the copy counts.
    const copied = new Set<FoundryItem | undefined>();
    for (const effect of actor.effects) {
      const item = byId.get(effect.origin.slice(effect.origin.lastIndexOf('.') + 1));
      copied.add(item);
      place({ ...effect, transfer: true }, item);
    }
    const copies = new Set(actor.effects.map(signatureOf));
    for (const item of items.filter((one) => !copied.has(one)))
      for (const effect of item.effects) if (!copies.has(signatureOf(effect))) place(effect, item);

    const active = [...this.own, ...[...this.ofItem.values()].flat()].filter(isOn);
    this.changed = new Set(active.flatMap(changesOf).map(pathOf));
  }

  /** Whether an effect changes a field. What is stored there is then a copy of its work, and must not count twice. */
  changes = (path: string): boolean => this.changed.has(path);

  /**
   * What an item changes while it is equipped. Foundry switches off the effects of an item that is put away.
   * @param room how many more modifiers the item can take
   */
  ofGear(
    item: FoundryItem,
    equipped: boolean,
    room: number,
    names: TraitNames,
    notes: Notes,
  ): ModifierDescription[] {
    const modifiers: ModifierDescription[] = [];
    for (const effect of this.ofItem.get(item) ?? []) {
      if (item.system.consumable || !effect.transfer)
        keepWhole(effect, 'it works when the item is used', notes);
      else if (effect.disabled && equipped) keepWhole(effect, 'it is switched off', notes);
      else modifiers.push(...modifiersOf(effect, room - modifiers.length, names, notes));
    }
    return modifiers;
  }

  ofActor(names: TraitNames, notes: Notes): EffectDescription[] {
    const { system } = this.actor;
    for (const field of RESET)
      if (isSet(system[field].mod) && !this.changes(`${field}.mod`))
        notes.keep(
          `${field}.mod ${system[field].mod}`,
          'no effect gives it, so Foundry does not count it either',
        );

    const effects: EffectDescription[] = [];
    for (const effect of [...this.stored(), ...this.own]) {
      if (!isOn(effect)) keepWhole(effect, 'it is switched off', notes);
      else if (changesOf(effect).length === 0)
        notes.keep(`Effect: ${nameOf(effect)}`, 'it changes no number');
      else if (effects.length >= LIMITS.effectsPerCharacter)
        keepWhole(effect, 'the sheet has no room for it', notes);
      else {
        const modifiers = modifiersOf(effect, LIMITS.modifiersPerEffect, names, notes);
        const name = cut(nameOf(effect), LIMITS.nameLength);
        if (modifiers.length > 0) effects.push({ name, modifiers, ...durationOf(effect, notes) });
      }
    }
    return effects;
  }

  /** The modifiers that were typed on the sheet itself, as one more effect. */
  private stored(): FoundryEffect[] {
    const { roll_mod, customeffects } = this.actor.system;
    const ofTraits = Object.entries(customeffects).flatMap(([kind, values]) =>
      Object.entries(values).map(([name, value]) => [`customeffects.${kind}.${name}`, value] as const),
    );
    const changes = [['roll_mod', roll_mod] as const, ...ofTraits]
      .filter(([key, value]) => isSet(value) && !this.changes(key))
      .map(([key, value]) => ({ key, value, mode: '', type: '' }));
    const duration = { rounds: '', seconds: '', value: '', units: '' };
    const blank = {
      label: '',
      origin: '',
      disabled: false,
      transfer: true,
      system: { changes: [] },
      duration,
    };
    return changes.length > 0 ? [{ ...blank, name: 'Sheet modifiers', changes }] : [];
  }
}

function keepWhole(effect: FoundryEffect, why: string, notes: Notes): void {
  const changes = changesOf(effect).map(inWords);
  if (changes.length > 0) notes.keep(`${nameOf(effect)}: ${changes.join(', ')}`, why);
}

function modifiersOf(
  effect: FoundryEffect,
  room: number,
  names: TraitNames,
  notes: Notes,
): ModifierDescription[] {
  const modifiers: ModifierDescription[] = [];
  for (const change of changesOf(effect)) {
    const modifier = modifierFrom(change, names);
    if (modifier && modifiers.length < room) modifiers.push(modifier);
    else
      notes.keep(
        `${nameOf(effect)}: ${inWords(change)}`,
        modifier
          ? 'there is no room for another modifier'
          : 'only a number that is added to a roll, Move or scale carries over',
      );
  }
  return modifiers;
}

/** The file does not say how much of the time has passed, so all of it is left. */
function durationOf(effect: FoundryEffect, notes: Notes): Pick<EffectDescription, 'rounds' | 'minutes'> {
  const { rounds, seconds, value, units } = effect.duration;
  const [typed, unit] = isSet(value)
    ? [value, units]
    : isSet(rounds)
      ? [rounds, 'rounds']
      : [seconds, 'seconds'];
  if (!isSet(typed)) return {};
  const count = Math.ceil(Number(typed) * (unit === 'rounds' ? 1 : (own(MINUTES_IN, unit) ?? NaN)));
  if (count > 0 && count <= (unit === 'rounds' ? LIMITS.effectRounds : LIMITS.effectMinutes))
    return unit === 'rounds' ? { rounds: count } : { minutes: count };
  notes.keep(`${nameOf(effect)} lasts ${typed} ${unit}`, 'here it lasts until it is removed');
  return {};
}
