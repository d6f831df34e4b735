import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { Pacer } from '../../platform/fairness/pacer';
import { LogReader } from '../../platform/ledger/log-reader';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import type { Encounter } from '../../rules/combat/state/encounter';
import { isGm } from '../../rules/kernel/permission';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import { isDead } from '../../rules/sheets/health';
import type { Sheet } from '../../rules/sheets/sheet';
import { CharactersRepository } from '../characters/characters.repository';
import { CharactersService } from '../characters/characters.service';
import { EncounterReader } from '../encounters/encounter-reader';
import { EncountersRepository } from '../encounters/encounters.repository';
import { RollsService } from '../rolls/rolls.service';
import { ChatRepository } from './chat.repository';
import { ChatRoutes } from './chat-routes';
import { offersTo } from './moves';
import type { ChatProfile } from './reading/intent';
import { UnreadLine } from './reading/line';
import type { ChatFight, ChatTable } from './reading/table';

const MAX_ENCOUNTERS = 8;
const LATEST_ROLLS = 20;

/** Reads what a line is read against. */
@Injectable()
export class TableReader {
  constructor(
    private readonly log: LogReader,
    private readonly repository: ChatRepository,
    private readonly routes: ChatRoutes,
    private readonly characters: CharactersService,
    private readonly sheets: CharactersRepository,
    private readonly encounters: EncountersRepository,
    private readonly fights: EncounterReader,
    private readonly rolls: RollsService,
  ) {}

  /** @param withOthers whether it also needs the sheets that the line does not name yet */
  async read(caller: Caller, profile: ChatProfile, words: string, withOthers = false): Promise<ChatTable> {
    const { actor, campaignId } = caller;
    const [{ ruleset }, sheets, unfinished] = await Promise.all([
      this.log.head(campaignId),
      this.repository.sheetsAtHand(caller, profile, words, withOthers),
      this.unfinished(caller),
    ]);
    const mine = sheets.filter(({ id, owner }) => owner === actor.id || id === profile.character);
    const [only, another] = likeliest(unfinished, mine);
    return {
      actor,
      ruleset,
      profile,
      sheets,
      fight: only && !another ? await this.fight(caller, only.id) : undefined,
      isUndecided: another !== undefined,
      admit: (operation) => this.routes.admit(caller, operation),
      read: async (typed) => (await this.characters.read(caller, typed)).sheet,
      candidates: (typed) => this.sheets.findCandidates(caller, typed),
      party: () => this.party(caller, ruleset),
      rolls: async (member) =>
        (await this.rolls.list(caller, { member, limit: LATEST_ROLLS })).edges.map(({ node }) => node),
    };
  }

  /** The running fights, or else those that are lined up, or else the game master's only draft. */
  private async unfinished({ campaignId, actor }: Caller): Promise<Encounter[]> {
    const find = async (
      status: 'running' | 'preparing',
      drafts: boolean,
      take: number,
    ): Promise<Encounter[]> =>
      (await this.encounters.find(campaignId, { status, drafts, take })).map(({ state }) => state);
    const running = await find('running', true, MAX_ENCOUNTERS);
    const open = running.length > 0 ? running : await find('preparing', false, MAX_ENCOUNTERS);
    if (open.length > 0 || !isGm(actor)) return open;
    const drafts = await find('preparing', true, 2);
    return drafts.length === 1 ? drafts : [];
  }

  private async fight(caller: Caller, id: string): Promise<ChatFight> {
    const pacer = new Pacer();
    const { encounter, scene } = await this.fights.one(caller, id);
    if (pacer.isDue) await pacer.giveWay();
    const offers = offersTo(caller.actor, scene, encounter);
    if (pacer.isDue) await pacer.giveWay();
    return { encounter, scene, offers };
  }

  private async party(caller: Caller, ruleset: Ruleset): Promise<Sheet[]> {
    const limit = SERVICE_LIMITS.pageItems;
    const { found, more } = await this.sheets.page(caller, { kind: 'pc', after: -1, limit });
    if (more || found.length > limit)
      throw new UnreadLine('The campaign has too many player characters for that. Name those who are meant.');
    return found.map(({ sheet }) => sheet).filter((sheet) => !isDead(ruleset, sheet));
  }
}

/** Of several fights, a line is for the one that the sender has a character in. */
function likeliest(encounters: readonly Encounter[], mine: readonly Sheet[]): readonly Encounter[] {
  const joined = encounters.filter(({ combatants }) =>
    combatants.some((one) => mine.some(({ id }) => id === one.id)),
  );
  return joined.length > 0 ? joined : encounters;
}
