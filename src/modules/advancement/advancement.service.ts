import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import type { StoredEntry } from '../../platform/ledger/log-entry';
import { LogReader } from '../../platform/ledger/log-reader';
import { tags } from '../../platform/ledger/tags';
import { cursorNumbers, Page, type PageParams, pageSize } from '../../platform/http/pagination';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { advanceTrait } from '../../rules/commands/character/advance';
import { awardPoints } from '../../rules/commands/character/award';
import { buyOption, learnPower } from '../../rules/commands/character/learn';
import { eventOf } from '../../rules/commands/events';
import { printRating } from '../../rules/rulesets/rating';
import { checkRaise, priceList } from '../../rules/sheets/advancement';
import { checkPace } from '../../rules/sheets/pacing';
import { pointsOf } from '../../rules/sheets/points';
import { attributeTrait } from '../../rules/sheets/traits';
import type { CharacterCommandView } from '../characters/character-command.dto';
import { CharacterCommandsService } from '../characters/character-commands.service';
import { CharactersService } from '../characters/characters.service';
import { viewCommand } from '../characters/show-command';
import type {
  AdvancedView,
  AdvanceInput,
  AdvancementOptionView,
  AdvancementView,
  AwardInput,
  BuyOptionInput,
  LearnPowerInput,
  TrainedView,
} from './advancement.dto';

@Injectable()
export class AdvancementService {
  constructor(
    private readonly characters: CharactersService,
    private readonly commands: CharacterCommandsService,
    private readonly log: LogReader,
  ) {}

  award(caller: Caller, id: string, input: AwardInput): Promise<CharacterCommandView> {
    return this.commands.perform(caller, awardPoints, [id, input], (outcome) =>
      viewCommand(outcome, awardPoints),
    );
  }

  advance(caller: Caller, id: string, input: AdvanceInput): Promise<AdvancedView> {
    return this.commands.perform(caller, advanceTrait, [id, input], (outcome) => {
      const { trait, from, to, cost, refund, capped } = viewAdvancement(outcome.entry);
      return { ...viewCommand(outcome, advanceTrait), trait, from, to, cost, refund, capped };
    });
  }

  buy(caller: Caller, id: string, input: BuyOptionInput): Promise<TrainedView> {
    return this.commands.perform(caller, buyOption, [id, input], (outcome) => ({
      ...viewCommand(outcome, buyOption),
      cost: eventOf(outcome.entry.body.events, 'option-bought')?.cost ?? 0,
    }));
  }

  learn(caller: Caller, id: string, input: LearnPowerInput): Promise<TrainedView> {
    return this.commands.perform(caller, learnPower, [id, input], (outcome) => ({
      ...viewCommand(outcome, learnPower),
      cost: eventOf(outcome.entry.body.events, 'power-learned')?.cost ?? 0,
    }));
  }

  /** Whoever may read the sheet may read how it grew, whoever sent the commands. */
  async history(caller: Caller, id: string, params: PageParams): Promise<Page<AdvancementView>> {
    const [after] = cursorNumbers(params);
    const { sheet } = await this.characters.read(caller, id);
    const filter = {
      tags: [tags.character(sheet.id)],
      kind: advanceTrait.kind,
      after,
      limit: pageSize(params),
    };
    const { entries, more } = await this.log.search(caller.campaignId, filter);
    return Page.of(
      entries.map((entry) => ({ cursor: String(entry.index), node: viewAdvancement(entry) })),
      params,
      more,
    );
  }

  async options(caller: Caller, id: string, params: PageParams): Promise<Page<AdvancementOptionView>> {
    const { sheet, ruleset, campaign } = await this.characters.read(caller, id);
    const options = priceList(ruleset, sheet).map((raise): AdvancementOptionView => {
      const { trait, to, cost } = raise;
      const blocked =
        (checkRaise(ruleset, sheet, raise) ?? checkPace(ruleset, campaign, sheet, trait))?.detail ?? null;
      return {
        trait: trait.name,
        kind: trait.kind,
        attribute: (trait.kind === 'attribute' ? trait : attributeTrait(ruleset, sheet, trait.attribute))
          .name,
        from: printRating(ruleset, trait.rating),
        to: printRating(ruleset, to),
        cost,
        affordable: blocked === null && cost <= pointsOf(sheet, ruleset.advancement.paidIn),
        blocked,
      };
    });
    // A price list is read whole, and the usual page is shorter than a game's skills.
    return Page.from(options, { limit: SERVICE_LIMITS.pageItems, ...params });
  }
}

function viewAdvancement({ index, body, ruleset }: StoredEntry): AdvancementView {
  const entry = { at: body.at, member: body.actor, logIndex: index };
  const raised = eventOf(body.events, 'trait-raised');
  if (raised) {
    const { name: trait, kind, cost } = raised;
    return {
      trait,
      kind,
      from: printRating(ruleset, raised.from),
      to: printRating(ruleset, raised.to),
      cost,
      refund: 0,
      capped: false,
      ...entry,
    };
  }
  const capped = eventOf(body.events, 'attribute-capped');
  if (!capped) throw new RangeError(`Entry ${index} is no advancement.`);
  const { name: trait, cost, refund } = capped;
  const rating = printRating(ruleset, capped.rating);
  return { trait, kind: 'attribute', from: rating, to: rating, cost, refund, capped: true, ...entry };
}
