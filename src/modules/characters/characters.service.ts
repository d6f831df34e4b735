import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { conditional } from '../../platform/auth/conditions';
import { Ledger } from '../../platform/ledger/ledger';
import { LogReader } from '../../platform/ledger/log-reader';
import type { WriteOutcome } from '../../platform/ledger/write-request';
import { cursorNumbers, Page, pageSize } from '../../platform/http/pagination';
import { accepted } from '../../platform/problems/problem';
import { splitRolling } from '../../platform/rolling.input';
import { findMember } from '../../rules/commands/campaign/members';
import { createCharacter, review } from '../../rules/commands/character/create';
import { deleteCharacter, editCharacter } from '../../rules/commands/character/edit';
import type { Rule } from '../../rules/commands/rule';
import type { Campaign } from '../../rules/kernel/campaign';
import { isGm } from '../../rules/kernel/permission';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import { isGearLimited } from '../../rules/sheets/creation/player-gear';
import { idleBonuses, unlistedGear } from '../../rules/sheets/creation/revise-gear';
import { findCharacter } from '../../rules/sheets/find-character';
import { unratedFunds } from '../../rules/sheets/money/funds';
import { checkSees } from '../../rules/sheets/ownership';
import type { Sheet } from '../../rules/sheets/sheet';
import { CampaignsRepository } from '../campaigns/campaigns.repository';
import { rollViews, viewChatLines } from '../dice/show-rolls';
import { RulesetsService } from '../rulesets/rulesets.service';
import type {
  CharacterChangesInput,
  CharacterDraftInput,
  CharacterInput,
  CharactersParams,
  TemplatesParams,
} from './character.input';
import type { ChangedCharacterView, CharacterView, ReviewView, TemplateView } from './character.view';
import { CharactersRepository, type SheetFilter } from './characters.repository';
import { viewCharacter, viewReview } from './show-character';
import { subjectOf } from './show-command';

@Injectable()
export class CharactersService {
  constructor(
    private readonly ledger: Ledger,
    private readonly log: LogReader,
    private readonly repository: CharactersRepository,
    private readonly campaigns: CampaignsRepository,
    private readonly rulesets: RulesetsService,
  ) {}

  /** Reads a sheet that the caller may see, with the campaign's ruleset. */
  async read(caller: Caller, typed: string): Promise<{ sheet: Sheet; ruleset: Ruleset; campaign: Campaign }> {
    const { actor, campaignId } = caller;
    const [characters, { ruleset, campaign }] = await Promise.all([
      this.repository.findCandidates(caller, typed),
      this.log.head(campaignId),
    ]);
    const sheet = accepted(findCharacter({ characters, actor }, typed));
    return { sheet: accepted(checkSees(actor, sheet) ?? sheet), ruleset, campaign };
  }

  async get(caller: Caller, id: string): Promise<CharacterView> {
    const { sheet, ruleset } = await this.read(caller, id);
    return viewCharacter(ruleset, sheet);
  }

  list(caller: Caller, params: CharactersParams): Promise<Page<CharacterView>> {
    return this.page(caller, params, viewCharacter);
  }

  /** Pages the sheets that the caller may see. They are those of characters, unless the `kind` is `vehicle`. */
  async page<Shown>(
    caller: Caller,
    params: Omit<CharactersParams, 'kind'> & Pick<SheetFilter, 'kind'>,
    view: (ruleset: Ruleset, sheet: Sheet) => Shown,
  ): Promise<Page<Shown>> {
    const [after = -1] = cursorNumbers(params);
    const owner =
      params.owner && accepted(findMember(await this.campaigns.members(caller.campaignId), params.owner)).id;
    const [{ found, more }, { ruleset }] = await Promise.all([
      this.repository.page(caller, { ...params, owner, after, limit: pageSize(params) }),
      this.log.head(caller.campaignId),
    ]);
    return Page.view(
      found,
      ({ ordinal, sheet }) => ({ cursor: ordinal, node: view(ruleset, sheet) }),
      params,
      more,
    );
  }

  async templates(caller: Caller, params: TemplatesParams): Promise<Page<TemplateView>> {
    const { templates } = await this.rulesets.inPlay(caller, params.ruleset);
    const views = Object.entries(templates).map(([id, { name, description = null, kind }]) => ({
      id,
      name,
      description,
      kind,
    }));
    return Page.from(
      views.sort((a, b) => (a.id < b.id ? -1 : 1)),
      params,
    );
  }

  async validate(
    caller: Caller,
    { ruleset: named, owner, ...description }: CharacterDraftInput,
  ): Promise<ReviewView> {
    const ruleset = await this.rulesets.inPlay(caller, named);
    const owned = owner ?? (isGm(caller.actor) || !caller.credentials ? null : caller.actor.id);
    const limitGear =
      caller.credentials &&
      isGearLimited(ruleset, (await this.log.head(caller.campaignId)).campaign, caller.actor);
    return viewReview(
      ruleset,
      accepted(review(ruleset, description, { id: '', owner: owned }, { limitGear })),
    );
  }

  create(caller: Caller, { metadata, ...input }: CharacterInput): Promise<ChangedCharacterView> {
    const [rolling, description] = splitRolling(input);
    return this.ledger.execute(caller, {
      rule: createCharacter,
      command: { ...description, id: randomUUID() },
      rolling,
      unlogged: { metadata: { of: 'characters', value: metadata } },
      present(outcome) {
        const { notes } = accepted(review(outcome.scene.ruleset, description, subjectOf(outcome)));
        return changed(outcome, createCharacter, [
          ...notes,
          ...unratedFunds(outcome.scene.ruleset, subjectOf(outcome)),
        ]);
      },
    });
  }

  update(
    caller: Caller,
    character: string,
    { metadata, ...changes }: CharacterChangesInput,
  ): Promise<ChangedCharacterView> {
    return this.ledger.execute(caller, {
      ...conditional(caller, editCharacter, { character, changes }, (scene) =>
        findCharacter(scene, character),
      ),
      unlogged: { metadata: { of: 'characters', value: metadata } },
      present(outcome) {
        const { ruleset } = outcome.scene;
        const gear = changes.gear ?? changes.addGear;
        const remarks = gear
          ? [...unlistedGear(ruleset, gear), ...idleBonuses(ruleset, subjectOf(outcome))]
          : [];
        return changed(outcome, editCharacter, remarks);
      },
    });
  }

  async delete(caller: Caller, character: string): Promise<void> {
    await this.ledger.execute(caller, {
      ...conditional(caller, deleteCharacter, { character }, (scene) => findCharacter(scene, character)),
      present: () => null,
    });
  }
}

function changed(outcome: WriteOutcome, rule: Rule, remarks: readonly string[]): ChangedCharacterView {
  const { viewer, entry, scene } = outcome;
  return {
    ...viewCharacter(scene.ruleset, subjectOf(outcome)),
    ...viewChatLines(viewer, entry, rule),
    remarks: [...remarks, ...(entry.body.notes ?? [])],
    roll: rollViews(viewer, entry)[0] ?? null,
  };
}
