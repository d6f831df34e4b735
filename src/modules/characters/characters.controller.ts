import { Body, Controller, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { idInPath, setEtag } from '../../platform/http/etag';
import { Operation } from '../../platform/http/operation';
import { WithMetadata } from '../../platform/metadata/metadata.interceptor';
import type { Page } from '../../platform/http/pagination';
import {
  CharacterChangesInput,
  CharacterDraftInput,
  CharacterInput,
  CharactersParams,
  TemplatesParams,
} from './character.input';
import {
  ChangedCharacterView,
  Characters,
  CharacterView,
  ReviewView,
  Templates,
  type TemplateView,
} from './character.view';
import { CharactersService } from './characters.service';
import { CHARACTER_EDITS, DRAFTS, NEW_CHARACTERS } from './examples';

const section = 'Characters';

export const CHARACTER_ID = { id: ['The character’s id, name or external id.', 'Kestrel'] } as const;

/** Gives an answer the `ETag` of the sheet that it is, or that it holds. A new sheet's is its bare version. */
export async function withEtag<Answer extends CharacterView | { character: CharacterView | null }>(
  reply: FastifyReply,
  answering: Promise<Answer>,
): Promise<Answer> {
  const answer = await answering;
  const view: CharacterView | { character: CharacterView | null } = answer;
  const sheet = 'version' in view ? view : view.character;
  if (sheet) setEtag(reply, sheet, idInPath(reply) ?? sheet.id);
  return answer;
}

@Controller()
export class CharactersController {
  constructor(private readonly characters: CharactersService) {}

  @Operation({
    id: 'createCharacter',
    route: 'POST /v1/characters',
    section,
    summary: 'Create a character',
    description:
      'From a template, or described in full. A refusal lists every broken limit. The game master may waive them with `freeform`.',
    access: 'player',
    answers: ChangedCharacterView,
    examples: NEW_CHARACTERS,
  })
  @WithMetadata()
  create(
    @Who() caller: Caller,
    @Body() input: CharacterInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ChangedCharacterView> {
    return withEtag(reply, this.characters.create(caller, input));
  }

  @Operation({
    id: 'validateCharacter',
    route: 'POST /v1/characters/validate',
    section,
    summary: 'Check a character against the limits of creation',
    description: 'Gives every broken limit, and what is left to spend. It creates nothing.',
    access: 'anyone',
    computes: true,
    answers: ReviewView,
    examples: DRAFTS,
  })
  validate(@Who() caller: Caller, @Body() input: CharacterDraftInput): Promise<ReviewView> {
    return this.characters.validate(caller, input);
  }

  @Operation({
    id: 'templates',
    route: 'GET /v1/templates',
    section,
    summary: 'List the ready-made characters',
    access: 'anyone',
    answers: Templates.page,
  })
  templates(@Who() caller: Caller, @Query() query: TemplatesParams): Promise<Page<TemplateView>> {
    return this.characters.templates(caller, query);
  }

  @Operation({
    id: 'characters',
    route: 'GET /v1/characters',
    section,
    summary: 'List the characters',
    description:
      'Oldest first. A player sees their own, and those that are `open`. In GraphQL, a whole party with its `rolls` takes as many SQL statements as one character, up to about a thousand rolls in all.',
    access: 'member',
    answers: Characters.page,
  })
  @WithMetadata()
  list(@Who() caller: Caller, @Query() query: CharactersParams): Promise<Page<CharacterView>> {
    return this.characters.list(caller, query);
  }

  @Operation({
    id: 'character',
    route: 'GET /v1/characters/{id}',
    section,
    summary: 'Read a character',
    access: 'member',
    answers: CharacterView,
    params: CHARACTER_ID,
  })
  @WithMetadata()
  get(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<CharacterView> {
    return withEtag(reply, this.characters.get(caller, id));
  }

  @Operation({
    id: 'updateCharacter',
    route: 'PATCH /v1/characters/{id}',
    section,
    summary: 'Edit a character',
    description:
      'The game master may change anything, held to no budget. A player may change the `name`, `notes`, `personality` and `open` of their own.',
    access: 'player',
    versioned: true,
    answers: ChangedCharacterView,
    params: CHARACTER_ID,
    examples: CHARACTER_EDITS,
  })
  @WithMetadata()
  update(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: CharacterChangesInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ChangedCharacterView> {
    return withEtag(reply, this.characters.update(caller, id, input));
  }

  @Operation({
    id: 'deleteCharacter',
    route: 'DELETE /v1/characters/{id}',
    section,
    summary: 'Delete a character',
    description: 'Its rolls stay in the log.',
    access: 'player',
    versioned: true,
    params: CHARACTER_ID,
  })
  delete(@Who() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.characters.delete(caller, id);
  }
}
