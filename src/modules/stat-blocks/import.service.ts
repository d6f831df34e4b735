import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Authenticator } from '../../platform/auth/authenticator';
import type { Caller } from '../../platform/auth/caller';
import { Pacer } from '../../platform/fairness/pacer';
import { Ledger } from '../../platform/ledger/ledger';
import { LogReader } from '../../platform/ledger/log-reader';
import { accepted } from '../../platform/problems/problem';
import { splitRolling } from '../../platform/rolling.input';
import {
  type ImportCharacters,
  importCharacters,
  importedSheet,
} from '../../rules/commands/character/import';
import type { Scene } from '../../rules/commands/scene';
import { counted } from '../../rules/kernel/chat';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import type { Sheet } from '../../rules/sheets/sheet';
import { lostExternalIds } from '../../rules/sheets/stat-blocks/prepare';
import { tellWarnings } from '../../rules/sheets/stat-blocks/tell-warnings';
import { CampaignsRepository } from '../campaigns/campaigns.repository';
import { CharactersRepository } from '../characters/characters.repository';
import { viewCharacter } from '../characters/show-character';
import type { ChatLinesView } from '../dice/roll.view';
import { rollViews, viewChatLines } from '../dice/show-rolls';
import { ImportReader } from './import-reader';
import type { ImportInput, ImportView } from './import.dto';

type Head = Awaited<ReturnType<LogReader['head']>>;

@Injectable()
export class ImportService {
  constructor(
    private readonly ledger: Ledger,
    private readonly reader: ImportReader,
    private readonly log: LogReader,
    private readonly authenticator: Authenticator,
    private readonly campaigns: CampaignsRepository,
    private readonly characters: CharactersRepository,
  ) {}

  async import(caller: Caller, input: ImportInput): Promise<ImportView> {
    const [rolling, { dryRun = false, owner }] = splitRolling(input);
    const head = await this.log.head(caller.campaignId);
    const { characters, warnings } = await this.reader.read({ ruleset: head.ruleset, input });
    const command: ImportCharacters = {
      characters: characters.map((character) => ({ id: randomUUID(), ...character })),
      ...(owner !== undefined && { owner }),
    };
    // The rule remembers these sheets, so that its check need not build them all in one go.
    await new Pacer().map(command.characters, (character) => importedSheet(head.ruleset, character));
    const made = (sheets: readonly Sheet[], ruleset: Ruleset, lines: ChatLinesView) => {
      const all = [...warnings, ...lostExternalIds(characters, sheets)];
      return {
        ...lines,
        // The warnings quote the source, which is not for the table.
        text: [lines.text, ...tellWarnings(all)].join(' '),
        dryRun,
        characters: sheets.map((sheet) => viewCharacter(ruleset, sheet)),
        warnings: all,
      };
    };

    if (dryRun) {
      const scene = await this.sceneOf(caller, head, characters);
      const sheets = accepted(importCharacters.check(scene, command));
      const text = `A dry run found ${counted(sheets.length, 'character')}, and stored nothing.`;
      const unsaved = sheets.map((sheet) => ({ ...sheet, version: 0, logIndex: scene.index }));
      return { ...made(unsaved, scene.ruleset, { text, publicText: text }), rolls: [] };
    }
    return this.ledger.execute(caller, {
      rule: importCharacters,
      command,
      rolling,
      present: ({ viewer, entry, scene }) => {
        const sheets = command.characters.flatMap(({ id }) => scene.characters.get(id) ?? []);
        return {
          ...made(sheets, scene.ruleset, viewChatLines(viewer, entry, importCharacters)),
          rolls: rollViews(viewer, entry),
        };
      },
    });
  }

  /** Builds the scene for a dry run. It holds only the characters whose external ids the import also uses. */
  async sceneOf(
    caller: Caller,
    { size: index, ...head }: Head,
    described: readonly { readonly description: { readonly externalId?: string | null } }[],
    kind?: 'vehicle',
  ): Promise<Scene> {
    const sender = await this.authenticator.confirm(caller);
    const characters = new Map<string, Sheet>();
    const pacer = new Pacer();
    for (const externalId of described.map(({ description }) => description.externalId)) {
      if (!externalId) continue;
      if (pacer.isDue) await pacer.giveWay();
      const { found } = await this.characters.page(sender, { externalId, kind, after: -1, limit: 1 });
      for (const { sheet } of found) characters.set(sheet.id, sheet);
    }
    const members = await this.campaigns.members(caller.campaignId);
    return {
      ...head,
      index,
      actor: sender.actor,
      members,
      characters,
      encounters: new Map(),
      rulesets: new Map(),
      entries: new Map(),
    };
  }
}
