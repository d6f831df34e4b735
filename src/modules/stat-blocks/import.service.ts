import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Authenticator } from '../../platform/auth/authenticator';
import type { Caller } from '../../platform/auth/caller';
import { Ledger } from '../../platform/ledger/ledger';
import { LogReader } from '../../platform/ledger/log-reader';
import { accepted } from '../../platform/problems/problem';
import { splitRolling } from '../../platform/rolling.input';
import { readShape } from '../../platform/shapes/reader';
import { type ImportCharacters, importCharacters } from '../../rules/commands/character/import';
import type { Scene } from '../../rules/commands/scene';
import { counted } from '../../rules/kernel/chat';
import { invalid, type Refusal } from '../../rules/kernel/refusal';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import type { Sheet } from '../../rules/sheets/sheet';
import type { Validate } from '../../rules/sheets/stat-blocks/export/character-file';
import { lostExternalIds, prepared } from '../../rules/sheets/stat-blocks/prepare';
import { readJsonSource, readPasted } from '../../rules/sheets/stat-blocks/source';
import type { ImportFindings } from '../../rules/sheets/stat-blocks/warning';
import { CampaignsRepository } from '../campaigns/campaigns.repository';
import { DescriptionInput } from '../characters/character.input';
import { CharactersRepository } from '../characters/characters.repository';
import { viewCharacter } from '../characters/show-character';
import { rollViews, viewChatLines } from '../dice/show-rolls';
import type { ImportInput, ImportView } from './import.dto';

type Head = Awaited<ReturnType<LogReader['head']>>;

const validate: Validate = (character) => readShape(DescriptionInput, character);

@Injectable()
export class ImportService {
  constructor(
    private readonly ledger: Ledger,
    private readonly log: LogReader,
    private readonly authenticator: Authenticator,
    private readonly campaigns: CampaignsRepository,
    private readonly characters: CharactersRepository,
  ) {}

  async import(caller: Caller, input: ImportInput): Promise<ImportView> {
    const [rolling, { dryRun = false, owner, kind, open }] = splitRolling(input);
    const head = await this.log.head(caller.campaignId);
    const findings = accepted(read(head.ruleset, input));
    const { characters, warnings } = accepted(prepared(head.ruleset, findings, { kind, open }, validate));
    const command: ImportCharacters = {
      characters: characters.map((character) => ({ id: randomUUID(), ...character })),
      ...(owner !== undefined && { owner }),
    };
    const made = (sheets: readonly Sheet[], ruleset: Ruleset) => ({
      dryRun,
      characters: sheets.map((sheet) => viewCharacter(ruleset, sheet)),
      warnings: [...warnings, ...lostExternalIds(characters, sheets)],
    });

    if (dryRun) {
      const scene = await this.sceneOf(caller, head, command);
      const sheets = accepted(importCharacters.check(scene, command));
      const text = `A dry run found ${counted(sheets.length, 'character')}, and stored nothing.`;
      const unsaved = sheets.map((sheet) => ({ ...sheet, version: 0, logIndex: scene.index }));
      return { text, publicText: text, ...made(unsaved, scene.ruleset), rolls: [] };
    }
    return this.ledger.execute(caller, {
      rule: importCharacters,
      command,
      rolling,
      present: ({ viewer, entry, scene }) => {
        const sheets = command.characters.flatMap(({ id }) => scene.characters.get(id) ?? []);
        return {
          ...viewChatLines(viewer, entry, importCharacters),
          ...made(sheets, scene.ruleset),
          rolls: rollViews(viewer, entry),
        };
      },
    });
  }

  /** Builds the scene for a dry run. It holds only the characters whose external ids the import also uses. */
  private async sceneOf(
    caller: Caller,
    { size: index, ...head }: Head,
    command: ImportCharacters,
  ): Promise<Scene> {
    const sender = await this.authenticator.confirm(caller);
    const characters = new Map<string, Sheet>();
    for (const {
      description: { externalId },
    } of command.characters) {
      if (!externalId) continue;
      const { found } = await this.characters.page(sender, { externalId, after: -1, limit: 1 });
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

function read(ruleset: Ruleset, { text, foundry, json }: ImportInput): ImportFindings | Refusal {
  if ([text, foundry, json].filter((source) => source !== undefined).length !== 1)
    return invalid(
      'one-source',
      '/text',
      'Send exactly one of "text", "foundry" and "json", or a file as the body.',
    );
  if (json !== undefined) return readJsonSource(ruleset, json, '/json', validate);
  if (text !== undefined) return readPasted(ruleset, text, validate);
  return typeof foundry === 'string'
    ? readPasted(ruleset, foundry, validate)
    : readJsonSource(ruleset, foundry, '/foundry', validate);
}
