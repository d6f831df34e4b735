import { Injectable, type Type } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { memberDenial } from '../../platform/auth/access';
import type { Caller } from '../../platform/auth/caller';
import { Settings } from '../../platform/config/settings';
import { OperationCatalog } from '../../platform/http/operation-catalog';
import type { RollingOptions } from '../../platform/ledger/write-request';
import { accepted, badField, type Problem } from '../../platform/problems/problem';
import { fieldNames, readRequest } from '../../platform/shapes/reader';
import { listed } from '../../rules/kernel/chat';
import { defined } from '../../rules/kernel/objects';
import { AdvanceInput, AwardInput, LearnPowerInput } from '../advancement/advancement.dto';
import { AdvancementService } from '../advancement/advancement.service';
import { RevealService } from '../audit/reveal.service';
import {
  CharacterCheckInput,
  CharacterDamageInput,
  EquipInput,
  HealInput,
  RestInput,
  SpendInput,
} from '../characters/character-command.dto';
import { CharacterCommandsService } from '../characters/character-commands.service';
import { CharacterChangesInput, CharacterInput } from '../characters/character.input';
import { CharactersService } from '../characters/characters.service';
import { DiceService } from '../dice/dice.service';
import { AmendInput, RollInput } from '../dice/roll.input';
import type { ChatLinesView } from '../dice/roll.view';
import {
  EndAdventureInput,
  GiftInput,
  GroupCheckInput,
  PurchaseInput,
  StartAdventureInput,
  TimeInput,
} from '../downtime/downtime.input';
import { DowntimeService } from '../downtime/downtime.service';
import { CharacterCastInput } from '../effects/cast.dto';
import { AddEffectInput, UseOptionInput } from '../effects/effect-command.dto';
import { EffectsService } from '../effects/effects.service';
import { AttackInput } from '../encounters/attack.input';
import { CastInput } from '../encounters/cast.input';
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
} from '../encounters/command.input';
import {
  AdjustInput,
  EndInput,
  JoinInput,
  NewEncounterInput,
  StartInput,
} from '../encounters/encounter.input';
import { EncountersService } from '../encounters/encounters.service';
import { HarmInput } from '../encounters/harm.input';
import {
  BoardInput,
  ChaseInput,
  DisembarkInput,
  DriveInput,
  RamInput,
} from '../encounters/vehicle-command.input';
import { AttackOddsParams } from '../odds/attack-odds.dto';
import { AttackOddsService } from '../odds/attack-odds.service';
import { ContestOddsParams, OddsParams } from '../odds/odds.params';
import { OddsService } from '../odds/odds.service';
import { CheckInput, ContestInput, DamageInput } from '../resolution/resolution.dto';
import { ResolutionService } from '../resolution/resolution.service';
import type { ChatOperation, ChatRequest } from './reading/intent';

type Call<Input> = (caller: Caller, input: Input, id: string, second: string) => Promise<ChatLinesView>;

interface Route {
  readonly input: Type<object>;
  readonly call: Call<never>;
}

const route = <Input extends object>(input: Type<Input>, call: Call<Input>): Route => ({ input, call });

/** A request that has passed its route's access and validation. */
export interface CheckedRequest {
  readonly writes: boolean;
  send(caller: Caller): Promise<ChatLinesView>;
}

/** Holds a line's request to the access and the input class of the route that it stands for, and calls the same service. */
@Injectable()
export class ChatRoutes {
  private readonly routes: Record<ChatOperation, Route>;

  constructor(
    private readonly modules: ModuleRef,
    private readonly settings: Settings,
    dice: DiceService,
    resolution: ResolutionService,
    reveals: RevealService,
    odds: OddsService,
    attackOdds: AttackOddsService,
    characters: CharactersService,
    commands: CharacterCommandsService,
    advancement: AdvancementService,
    effects: EffectsService,
    downtime: DowntimeService,
    fights: EncountersService,
  ) {
    this.routes = {
      roll: route(RollInput, (who, input) => dice.roll(who, input)),
      amendRoll: route(AmendInput, (who, input, id) => dice.amend(who, id, input)),
      revealRoll: route(Object, (who, _input, roll) => reveals.entry(who, { roll })),
      check: route(CheckInput, (who, input) => resolution.check(who, input)),
      contest: route(ContestInput, (who, input) => resolution.contest(who, input)),
      damage: route(DamageInput, (who, input) => resolution.damage(who, input)),
      odds: route(OddsParams, (who, input) => odds.check(who, input)),
      contestOdds: route(ContestOddsParams, (who, input) => odds.contest(who, input)),
      attackOdds: route(AttackOddsParams, (who, input, id) => attackOdds.attack(who, id, input)),

      createCharacter: route(CharacterInput, (who, input) => characters.create(who, input)),
      updateCharacter: route(CharacterChangesInput, (who, input, id) => characters.update(who, id, input)),
      checkCharacter: route(CharacterCheckInput, (who, input, id) => commands.check(who, id, input)),
      damageCharacter: route(CharacterDamageInput, (who, input, id) => commands.damage(who, id, input)),
      healCharacter: route(HealInput, (who, input, id) => commands.heal(who, id, input)),
      restCharacter: route(RestInput, (who, input, id) => commands.rest(who, id, input)),
      spendPoints: route(SpendInput, (who, input, id) => commands.spend(who, id, input)),
      equipGear: route(EquipInput, (who, input, id) => commands.equip(who, id, input)),
      awardPoints: route(AwardInput, (who, input, id) => advancement.award(who, id, input)),
      advanceCharacter: route(AdvanceInput, (who, input, id) => advancement.advance(who, id, input)),
      learnPower: route(LearnPowerInput, (who, input, id) => advancement.learn(who, id, input)),
      addEffect: route(AddEffectInput, (who, input, id) => effects.add(who, id, input)),
      endEffect: route(Object, (who, _input, id, effect) => effects.end(who, id, effect)),
      useOption: route(UseOptionInput, (who, input, id) => effects.use(who, id, input)),
      castPower: route(CharacterCastInput, (who, input, id) => effects.cast(who, id, input)),
      buyGear: route(PurchaseInput, (who, input, id) => downtime.buy(who, id, input)),
      giveGift: route(GiftInput, (who, input, id) => downtime.give(who, id, input)),
      groupCheck: route(GroupCheckInput, (who, input) => downtime.groupCheck(who, input)),
      passTime: route(TimeInput, (who, input) => downtime.passTime(who, input)),
      startAdventure: route(StartAdventureInput, (who, input) => downtime.startAdventure(who, input)),
      endAdventure: route(EndAdventureInput, (who, input) => downtime.endAdventure(who, input)),

      createEncounter: route(NewEncounterInput, (who, input) => fights.create(who, input)),
      startEncounter: route(StartInput, (who, input, id) => fights.start(who, id, input)),
      joinEncounter: route(JoinInput, (who, input, id) => fights.join(who, id, input)),
      doMove: route(DoInput, (who, input, id) => fights.doMove(who, id, input)),
      act: route(ActInput, (who, input, id) => fights.act(who, id, input)),
      leaveEncounter: route(CombatantInput, (who, input, id) => fights.send(who, id, 'leave', input)),
      endEncounter: route(EndInput, (who, input, id) => fights.send(who, id, 'end', input)),
      undo: route(Object, (who, _input, id) => fights.send(who, id, 'undo', {})),
      endTurn: route(EndTurnInput, (who, input, id) => fights.send(who, id, 'end-turn', input)),
      spendInFight: route(FightSpendInput, (who, input, id) => fights.send(who, id, 'spend', input)),
      respond: route(RespondInput, (who, input, id) => fights.send(who, id, 'respond', input)),
      attack: route(AttackInput, (who, input, id) => fights.send(who, id, 'attack', input)),
      cast: route(CastInput, (who, input, id) => fights.send(who, id, 'cast', input)),
      defend: route(DefendInput, (who, input, id) => fights.send(who, id, 'defend', input)),
      move: route(MoveInput, (who, input, id) => fights.send(who, id, 'move', input)),
      declare: route(DeclareInput, (who, input, id) => fights.send(who, id, 'declare', input)),
      reload: route(ReloadInput, (who, input, id) => fights.send(who, id, 'reload', input)),
      delay: route(DelayInput, (who, input, id) => fights.send(who, id, 'delay', input)),
      trigger: route(TriggerInput, (who, input, id) => fights.send(who, id, 'trigger', input)),
      harm: route(HarmInput, (who, input, id) => fights.send(who, id, 'harm', input)),
      adjust: route(AdjustInput, (who, input, id) => fights.send(who, id, 'adjust', input)),
      drive: route(DriveInput, (who, input, id) => fights.send(who, id, 'drive', input)),
      ram: route(RamInput, (who, input, id) => fights.send(who, id, 'ram', input)),
      chase: route(ChaseInput, (who, input, id) => fights.send(who, id, 'chase', input)),
      board: route(BoardInput, (who, input, id) => fights.send(who, id, 'board', input)),
      disembark: route(DisembarkInput, (who, input, id) => fights.send(who, id, 'disembark', input)),
    };
  }

  admit(caller: Caller, operation: ChatOperation): void {
    const denial = memberDenial(caller.actor, this.catalog.named(operation).access, this.settings);
    if (denial) throw denial;
  }

  async check(
    caller: Caller,
    { operation, path = [], body }: ChatRequest,
    rolling: RollingOptions,
  ): Promise<CheckedRequest> {
    this.admit(caller, operation);
    const { input, call } = this.routes[operation];
    const known = fieldNames(input);
    const given = withRolling(known, defined(body), rolling);
    const unfit = Object.keys(given).filter((field) => !known.includes(field));
    if (unfit.length > 0) throw unfitFields(unfit);
    const valid = accepted(await readRequest(input, given, 'json')) as never;
    const [id = '', second = ''] = path;
    return {
      writes: this.catalog.named(operation).writes,
      send: (sender) => call(sender, valid, id, second),
    };
  }

  /** The catalog reads every controller, this module's included, so it belongs to no module that this one can import. */
  private get catalog(): OperationCatalog {
    return this.modules.get(OperationCatalog, { strict: false });
  }
}

/** A sender cannot know whether a line will roll, so seeds and labels are let go where it does not. Real dice never are. */
function withRolling(
  known: readonly string[],
  body: RollingOptions,
  { entered, ...seeds }: RollingOptions,
): object {
  const { label = seeds.label, ...fields } = body;
  const wanted = Object.entries({ ...seeds, label }).filter(([field]) => known.includes(field));
  const [only, another] = entered ?? [];
  const isOneRoll =
    only && !another && !known.includes('entered') && known.includes('faces') && !('faces' in body);
  return defined({
    ...fields,
    ...Object.fromEntries(wanted),
    ...(isOneRoll ? { faces: only.faces } : { entered }),
  });
}

const FIELD_WORDS = new Map([
  ['visibility', 'secrecy'],
  ['entered', 'real dice'],
  ['faces', 'real dice'],
  ['using', '"using"'],
]);

const asWords = (field: string): string =>
  FIELD_WORDS.get(field) ?? field.replace(/[A-Z]/g, ' $&').toLowerCase();

export const unfitFields = (fields: readonly string[]): Problem =>
  badField(
    'unreadable-line',
    '/line',
    `That cannot be done with ${listed(fields.map(asWords), 'or')}. Leave it out.`,
  );
