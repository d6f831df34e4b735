import type { Type } from '@nestjs/common';
import { AdvanceInput, LearnPowerInput } from '../../advancement/advancement.dto';
import { EquipInput, SpendInput } from '../../characters/character-command.dto';
import { CharacterChangesInput } from '../../characters/character.input';
import { GiftInput, PurchaseInput } from '../../downtime/downtime.input';
import { AddEffectInput, UseOptionInput } from '../../effects/effect-command.dto';
import { CombineInput } from '../../encounters/attack.input';
import {
  ActInput,
  CombatantInput,
  DeclareInput,
  DefendInput,
  DelayInput,
  DoInput,
  EndTurnInput,
  FightSpendInput,
  MoveInput,
  ReloadInput,
  RespondInput,
  TriggerInput,
} from '../../encounters/command.input';
import {
  AdjustInput,
  EndInput,
  JoinInput,
  NewEncounterInput,
  StartInput,
} from '../../encounters/encounter.input';
import { HarmInput } from '../../encounters/harm.input';
import {
  BoardInput,
  ChaseInput,
  DisembarkInput,
  DriveInput,
  RamInput,
  ShieldsInput,
} from '../../encounters/vehicle-command.input';

/** One of the commands that share a tool: its operation, and the class whose fields `look_up` describes. */
export interface ToolCommand {
  readonly id: string;
  readonly input?: Type;
}

export const commandNames = <Name extends string>(commands: Record<Name, ToolCommand>): Name[] =>
  Object.keys(commands) as Name[];

export const FIGHT_ACTIONS = {
  respond: { id: 'respond', input: RespondInput },
  'end-turn': { id: 'endTurn', input: EndTurnInput },
  do: { id: 'doMove', input: DoInput },
  declare: { id: 'declare', input: DeclareInput },
  defend: { id: 'defend', input: DefendInput },
  move: { id: 'move', input: MoveInput },
  act: { id: 'act', input: ActInput },
  reload: { id: 'reload', input: ReloadInput },
  delay: { id: 'delay', input: DelayInput },
  trigger: { id: 'trigger', input: TriggerInput },
  spend: { id: 'spendInFight', input: FightSpendInput },
  combine: { id: 'combineAttacks', input: CombineInput },
  drive: { id: 'drive', input: DriveInput },
  ram: { id: 'ram', input: RamInput },
  shields: { id: 'setShields', input: ShieldsInput },
  chase: { id: 'chase', input: ChaseInput },
  board: { id: 'board', input: BoardInput },
  disembark: { id: 'disembark', input: DisembarkInput },
} satisfies Record<string, ToolCommand>;

export const FIGHT_RULINGS = {
  'set-up': { id: 'createEncounter', input: NewEncounterInput },
  start: { id: 'startEncounter', input: StartInput },
  join: { id: 'joinEncounter', input: JoinInput },
  leave: { id: 'leaveEncounter', input: CombatantInput },
  adjust: { id: 'adjust', input: AdjustInput },
  'harm-several': { id: 'harm', input: HarmInput },
  undo: { id: 'undo' },
  end: { id: 'endEncounter', input: EndInput },
} satisfies Record<string, ToolCommand>;

export const CHARACTER_CHANGES = {
  edit: { id: 'updateCharacter', input: CharacterChangesInput },
  'add-effect': { id: 'addEffect', input: AddEffectInput },
  equip: { id: 'equipGear', input: EquipInput },
  use: { id: 'useOption', input: UseOptionInput },
  'spend-points': { id: 'spendPoints', input: SpendInput },
  buy: { id: 'buyGear', input: PurchaseInput },
  give: { id: 'giveGift', input: GiftInput },
  advance: { id: 'advanceCharacter', input: AdvanceInput },
  learn: { id: 'learnPower', input: LearnPowerInput },
} satisfies Record<string, ToolCommand>;
