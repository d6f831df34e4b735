import type { Type } from '@nestjs/common';
import type { Page } from '../../platform/http/pagination';
import { AdvancedView, TrainedView } from '../advancement/advancement.dto';
import { Entries, EntryView } from '../audit/entry.dto';
import {
  CharacterCheckView,
  CharacterCommandView,
  CharacterDamageView,
  HealingView,
} from '../characters/character-command.dto';
import { ChangedCharacterView, Characters, CharacterView } from '../characters/character.view';
import { BatchView, RollList, RollView } from '../dice/roll.view';
import { AdventureView, GroupCheckView, PurchaseView, TimePassedView } from '../downtime/downtime.view';
import { CastingView } from '../effects/cast.dto';
import { DesignedPowerView } from '../effects/design.dto';
import { EffectGivenView } from '../effects/effect-command.dto';
import { CommandResultView, EncounterList, EncounterView } from '../encounters/encounter.view';
import { AttackOddsView } from '../odds/attack-odds.dto';
import { ContestOddsView, DamageOddsView, OddsView } from '../odds/odds.view';
import { SimulationView } from '../odds/simulation.dto';
import { CheckView, ContestView, DamageView } from '../resolution/resolution.dto';
import { ImportView } from '../stat-blocks/import.dto';
import { VehicleImportView } from '../stat-blocks/vehicles/dto';
import {
  JumpView,
  RepairView,
  VehicleCommandView,
  VehicleDamageView,
  VehicleEffectGivenView,
} from '../vehicles/vehicle-command.dto';
import { Vehicles, VehicleView } from '../vehicles/vehicle.view';
import type { MinimalPageView, MinimalView } from './minimal.view';
import {
  keep,
  mainRoll,
  shortCharacter,
  shortCharacterCommand,
  shortRoll,
  shortSubject,
  shortVehicle,
  shortVehicleCommand,
  withNotes,
} from './shorten';
import { shortEncounter, shortResult } from './shorten-fight';

export interface MinimalForm {
  readonly isPage: boolean;
  readonly shorten: (full: never) => MinimalView | MinimalPageView;
}

const one = <Full>(full: Type<Full>, shorten: (full: Full) => MinimalView): [Type, MinimalForm] => [
  full,
  { isPage: false, shorten },
];

function pageOf({ page }: { page: Type }, shorten: (full: never) => MinimalView): [Type, MinimalForm] {
  const shortPage = (full: Page<never>): MinimalPageView => {
    const { items, nextCursor } = full.toJSON();
    return { items: items.map(shorten), nextCursor };
  };
  return [page, { isPage: true, shorten: shortPage }];
}

const shortEntry = (entry: EntryView): MinimalView => keep(entry, 'index', 'at', 'hidden', 'undone');

/**
 * The minimal form of each answer that has one, by the class of the full answer. A form reads only that answer, so it
 * can show nothing more. An answer that is not listed, such as one with a key that is shown once, is always sent whole.
 */
export const MINIMAL_FORMS: ReadonlyMap<Type | undefined, MinimalForm> = new Map([
  one(RollView, shortRoll),
  pageOf(RollList, shortRoll),
  one(BatchView, (batch) => ({ ...keep(batch), items: batch.items.map(shortRoll) })),
  one(CheckView, (check) =>
    withNotes({ ...keep(check, 'success', 'margin', 'hidden'), ...mainRoll(check.roll) }, check.roll.notes),
  ),
  one(ContestView, (contest) => ({
    ...keep(contest, 'winner', 'margin', 'hidden'),
    items: [contest.first, contest.second].map(shortRoll),
  })),
  one(DamageView, (blow) =>
    withNotes(
      { ...keep(blow, 'margin', 'wound', 'hitPointsLost', 'hidden'), id: blow.rolls[0]?.id ?? null },
      [],
      blow.rolls,
    ),
  ),

  one(CharacterView, shortCharacter),
  pageOf(Characters, shortCharacter),
  one(ChangedCharacterView, (character) => withNotes(shortCharacter(character), character.remarks)),
  one(ImportView, (made) => ({
    ...keep(made, 'dryRun', 'warnings'),
    items: made.characters.map(shortCharacter),
  })),
  one(CharacterCommandView, shortCharacterCommand),
  one(CharacterCheckView, (check) =>
    withNotes(
      {
        ...keep(check, 'success', 'margin', 'hidden'),
        ...mainRoll(check.roll),
        character: shortSubject(check.character),
      },
      check.notes,
      [...check.help, check.roll],
    ),
  ),
  one(CharacterDamageView, (blow) =>
    shortCharacterCommand(blow, {
      ...keep(blow, 'margin', 'wound', 'hitPointsLost'),
      id: blow.rolls[0]?.id ?? null,
    }),
  ),
  one(HealingView, (healing) =>
    shortCharacterCommand(healing, { ...keep(healing, 'success'), ...mainRoll(healing.rolls[0]) }),
  ),
  one(EffectGivenView, (given) => shortCharacterCommand(given, { id: given.effect.id })),
  one(CastingView, (casting) =>
    shortCharacterCommand(casting, {
      ...keep(casting, 'success', 'hidden'),
      ...mainRoll(casting.rolls.find(({ purpose }) => purpose === 'spell')),
    }),
  ),
  one(DesignedPowerView, (power) => keep(power, 'difficulty')),
  one(AdvancedView, (step) => shortCharacterCommand(step, keep(step, 'cost'))),
  one(TrainedView, (step) => shortCharacterCommand(step, keep(step, 'cost'))),

  one(EncounterView, shortEncounter),
  pageOf(EncounterList, shortEncounter),
  one(CommandResultView, shortResult),

  one(VehicleView, shortVehicle),
  pageOf(Vehicles, shortVehicle),
  one(VehicleImportView, (made) => ({
    ...keep(made, 'dryRun', 'warnings'),
    items: made.vehicles.map(shortVehicle),
  })),
  one(VehicleCommandView, shortVehicleCommand),
  one(VehicleDamageView, (blow) =>
    shortVehicleCommand(blow, { ...keep(blow, 'margin', 'wound'), id: blow.rolls[0]?.id ?? null }),
  ),
  one(VehicleEffectGivenView, (given) => shortVehicleCommand(given, { id: given.effect.id })),
  one(RepairView, (task) =>
    shortVehicleCommand(task, keep(task, 'total', 'success', 'hidden', 'cost', 'clock')),
  ),
  one(JumpView, (task) => shortVehicleCommand(task, keep(task, 'total', 'success', 'hidden', 'clock'))),

  one(TimePassedView, (time) => withNotes(keep(time, 'clock', 'behind'), time.notes)),
  one(GroupCheckView, (group) =>
    withNotes(
      {
        ...keep(group, 'successes', 'hidden'),
        items: group.results.flatMap(({ roll }) => (roll ? shortRoll(roll) : [])),
      },
      group.notes,
    ),
  ),
  one(PurchaseView, (deal) =>
    shortCharacterCommand(deal, { ...keep(deal, 'success', 'cost'), ...mainRoll(deal.roll) }),
  ),
  one(AdventureView, (adventure) => withNotes(keep(adventure), adventure.notes)),

  one(EntryView, shortEntry),
  pageOf(Entries, shortEntry),

  one(OddsView, (odds) => keep(odds, 'probability', 'mean')),
  one(ContestOddsView, (odds) => keep(odds, 'probability')),
  one(DamageOddsView, keep),
  one(AttackOddsView, (odds) => ({ ...keep(odds, 'hidden'), probability: odds.hit })),
  one(SimulationView, keep),
]);
