import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { Ledger } from '../../platform/ledger/ledger';
import { LogReader } from '../../platform/ledger/log-reader';
import type { Outcome } from '../../platform/ledger/order';
import { cursorNumbers, Page, pageSize } from '../../platform/pagination';
import { accepted } from '../../platform/problems/problem';
import { splitRolling } from '../../platform/rolling.input';
import { findMember } from '../../rules/campaigns/members';
import { isGm } from '../../rules/campaigns/permission';
import { checkSees } from '../../rules/characters/access';
import { createCharacter, review } from '../../rules/characters/commands/create';
import { deleteCharacter, editCharacter } from '../../rules/characters/commands/edit';
import { findCharacter } from '../../rules/characters/find-character';
import { isGearLimited } from '../../rules/characters/player-gear';
import { unlistedGear } from '../../rules/characters/revise-gear';
import type { Sheet } from '../../rules/characters/sheet';
import type { Rule } from '../../rules/rule';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import { CampaignsRepository } from '../campaigns/campaigns.repository';
import { rollViews, told } from '../dice/show-rolls';
import { RulesetsService } from '../rulesets/rulesets.service';
import type {
  CharacterChangesInput,
  CharacterDraftInput,
  CharacterInput,
  CharactersParams,
  TemplatesParams,
} from './character.input';
import type { ChangedCharacterView, CharacterView, ReviewView, TemplateView } from './character.view';
import { CharactersRepository } from './characters.repository';
import { viewCharacter, viewReview } from './show-character';
import { subjectOf } from './show-deed';

@Injectable()
export class CharactersService {
  constructor(
    private readonly ledger: Ledger,
    private readonly log: LogReader,
    private readonly repository: CharactersRepository,
    private readonly campaigns: CampaignsRepository,
    private readonly rulesets: RulesetsService,
  ) {}

  /** A sheet that the caller may read, with the rules that it is read by. */
  async read(caller: Caller, typed: string): Promise<{ sheet: Sheet; ruleset: Ruleset }> {
    const { actor, campaignId } = caller;
    const [characters, { ruleset }] = await Promise.all([
      this.repository.meant(caller, typed),
      this.log.head(campaignId),
    ]);
    const sheet = accepted(findCharacter({ characters, actor }, typed));
    return { sheet: accepted(checkSees(actor, sheet) ?? sheet), ruleset };
  }

  async get(caller: Caller, id: string): Promise<CharacterView> {
    const { sheet, ruleset } = await this.read(caller, id);
    return viewCharacter(ruleset, sheet);
  }

  async list(caller: Caller, params: CharactersParams): Promise<Page<CharacterView>> {
    const [after = -1] = cursorNumbers(params);
    const owner =
      params.owner && accepted(findMember(await this.campaigns.members(caller.campaignId), params.owner)).id;
    const [{ found, more }, { ruleset }] = await Promise.all([
      this.repository.page(caller, { ...params, owner, after, limit: pageSize(params) }),
      this.log.head(caller.campaignId),
    ]);
    const edges = found.map(({ ordinal, sheet }) => ({
      cursor: ordinal,
      node: viewCharacter(ruleset, sheet),
    }));
    return Page.of(edges, params, more);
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
    { ruleset, owner, ...description }: CharacterDraftInput,
  ): Promise<ReviewView> {
    const game = await this.rulesets.inPlay(caller, ruleset);
    const owned = owner ?? (isGm(caller.actor) || !caller.credentials ? null : caller.actor.id);
    const limitGear =
      caller.credentials &&
      isGearLimited(game, (await this.log.head(caller.campaignId)).campaign, caller.actor);
    return viewReview(game, accepted(review(game, description, { id: '', owner: owned }, { limitGear })));
  }

  create(caller: Caller, input: CharacterInput): Promise<ChangedCharacterView> {
    const [rolling, description] = splitRolling(input);
    return this.ledger.execute(caller, {
      rule: createCharacter,
      command: { ...description, id: randomUUID() },
      rolling,
      present(outcome) {
        const { notes } = accepted(review(outcome.scene.ruleset, description, subjectOf(outcome)));
        return changed(outcome, createCharacter, notes);
      },
    });
  }

  update(caller: Caller, character: string, changes: CharacterChangesInput): Promise<ChangedCharacterView> {
    return this.ledger.execute(caller, {
      rule: editCharacter,
      command: { character, changes, ifVersion: caller.ifVersion },
      present: (outcome) =>
        changed(outcome, editCharacter, unlistedGear(outcome.scene.ruleset, changes.gear ?? changes.addGear)),
    });
  }

  async delete(caller: Caller, character: string): Promise<void> {
    const command = { character, ifVersion: caller.ifVersion };
    await this.ledger.execute(caller, { rule: deleteCharacter, command, present: () => null });
  }
}

function changed(outcome: Outcome, rule: Rule, remarks: readonly string[]): ChangedCharacterView {
  const { viewer, entry, scene } = outcome;
  return {
    ...told(viewer, entry, rule),
    ...viewCharacter(scene.ruleset, subjectOf(outcome)),
    remarks: [...remarks, ...(entry.body.notes ?? [])],
    roll: rollViews(viewer, entry)[0] ?? null,
  };
}
