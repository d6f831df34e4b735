import { Injectable } from '@nestjs/common';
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
import { AdvancementService } from '../advancement/advancement.service';
import { RevealService } from '../audit/reveal.service';
import { CharacterCommandsService } from '../characters/character-commands.service';
import { CharactersService } from '../characters/characters.service';
import { DiceService } from '../dice/dice.service';
import type { ChatLinesView } from '../dice/roll.view';
import { DowntimeService } from '../downtime/downtime.service';
import { EffectsService } from '../effects/effects.service';
import { EncountersService } from '../encounters/encounters.service';
import { AttackOddsService } from '../odds/attack-odds.service';
import { OddsService } from '../odds/odds.service';
import { ResolutionService } from '../resolution/resolution.service';
import type { ChatOperation, ChatRequest } from './reading/intent';

/** Calls the service behind a route. The input has been validated with the class that the route's handler declares. */
type Call = (caller: Caller, input: never, id: string, second: string) => Promise<ChatLinesView>;

/** A request that has passed its route's access and validation. */
export interface CheckedRequest {
  readonly writes: boolean;
  send(caller: Caller): Promise<ChatLinesView>;
}

/** Holds a line's request to the access and the input class of the route that it stands for, and calls the same service. */
@Injectable()
export class ChatRoutes {
  private readonly calls: Record<ChatOperation, Call>;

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
    this.calls = {
      roll: (who, input) => dice.roll(who, input),
      amendRoll: (who, input, id) => dice.amend(who, id, input),
      revealRoll: (who, _input, roll) => reveals.entry(who, { roll }),
      check: (who, input) => resolution.check(who, input),
      contest: (who, input) => resolution.contest(who, input),
      damage: (who, input) => resolution.damage(who, input),
      odds: (who, input) => odds.check(who, input),
      contestOdds: (who, input) => odds.contest(who, input),
      attackOdds: (who, input, id) => attackOdds.attack(who, id, input),

      createCharacter: (who, input) => characters.create(who, input),
      updateCharacter: (who, input, id) => characters.update(who, id, input),
      checkCharacter: (who, input, id) => commands.check(who, id, input),
      damageCharacter: (who, input, id) => commands.damage(who, id, input),
      healCharacter: (who, input, id) => commands.heal(who, id, input),
      restCharacter: (who, input, id) => commands.rest(who, id, input),
      spendPoints: (who, input, id) => commands.spend(who, id, input),
      equipGear: (who, input, id) => commands.equip(who, id, input),
      awardPoints: (who, input, id) => advancement.award(who, id, input),
      advanceCharacter: (who, input, id) => advancement.advance(who, id, input),
      learnPower: (who, input, id) => advancement.learn(who, id, input),
      addEffect: (who, input, id) => effects.add(who, id, input),
      endEffect: (who, _input, id, effect) => effects.end(who, id, effect),
      useOption: (who, input, id) => effects.use(who, id, input),
      castPower: (who, input, id) => effects.cast(who, id, input),
      buyGear: (who, input, id) => downtime.buy(who, id, input),
      giveGift: (who, input, id) => downtime.give(who, id, input),
      groupCheck: (who, input) => downtime.groupCheck(who, input),
      passTime: (who, input) => downtime.passTime(who, input),
      startAdventure: (who, input) => downtime.startAdventure(who, input),
      endAdventure: (who, input) => downtime.endAdventure(who, input),

      createEncounter: (who, input) => fights.create(who, input),
      startEncounter: (who, input, id) => fights.start(who, id, input),
      joinEncounter: (who, input, id) => fights.join(who, id, input),
      doMove: (who, input, id) => fights.doMove(who, id, input),
      act: (who, input, id) => fights.act(who, id, input),
      leaveEncounter: (who, input, id) => fights.send(who, id, 'leave', input),
      endEncounter: (who, input, id) => fights.send(who, id, 'end', input),
      undo: (who, _input, id) => fights.send(who, id, 'undo', {}),
      endTurn: (who, input, id) => fights.send(who, id, 'end-turn', input),
      spendInFight: (who, input, id) => fights.send(who, id, 'spend', input),
      respond: (who, input, id) => fights.send(who, id, 'respond', input),
      attack: (who, input, id) => fights.send(who, id, 'attack', input),
      cast: (who, input, id) => fights.send(who, id, 'cast', input),
      defend: (who, input, id) => fights.send(who, id, 'defend', input),
      move: (who, input, id) => fights.send(who, id, 'move', input),
      declare: (who, input, id) => fights.send(who, id, 'declare', input),
      reload: (who, input, id) => fights.send(who, id, 'reload', input),
      delay: (who, input, id) => fights.send(who, id, 'delay', input),
      trigger: (who, input, id) => fights.send(who, id, 'trigger', input),
      harm: (who, input, id) => fights.send(who, id, 'harm', input),
      adjust: (who, input, id) => fights.send(who, id, 'adjust', input),
      drive: (who, input, id) => fights.send(who, id, 'drive', input),
      ram: (who, input, id) => fights.send(who, id, 'ram', input),
      chase: (who, input, id) => fights.send(who, id, 'chase', input),
      board: (who, input, id) => fights.send(who, id, 'board', input),
      disembark: (who, input, id) => fights.send(who, id, 'disembark', input),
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
    const input = this.catalog.inputClassOf(operation) ?? Object;
    const known = fieldNames(input);
    const given = withRolling(known, defined(body), rolling);
    const unfit = Object.keys(given).filter((field) => !known.includes(field));
    if (unfit.length > 0) throw unfitFields(unfit);
    const valid = accepted(await readRequest(input, given, 'json')) as never;
    const [id = '', second = ''] = path;
    return {
      writes: this.catalog.named(operation).writes,
      send: (sender) => this.calls[operation](sender, valid, id, second),
    };
  }

  /** The catalog reads every controller, this module's included, so it belongs to no module that this one can import. */
  private get catalog(): OperationCatalog {
    return this.modules.get(OperationCatalog, { strict: false });
  }
}

/** A sender cannot know whether a line will roll, so seeds and labels are dropped where it does not. Real dice are refused there. */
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
