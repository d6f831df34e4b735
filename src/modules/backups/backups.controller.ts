import { Controller, Res, type StreamableFile } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { longAnswer } from '../audit/long-answer';
import { BackupsService } from './backups.service';

@Controller()
export class BackupsController {
  constructor(private readonly backups: BackupsService) {}

  @Operation({
    id: 'backUpCampaign',
    route: 'POST /v1/campaign/backup',
    section: 'Campaign',
    summary: 'Download the whole campaign',
    description:
      'Any operator can load the file with `wild-die restore`. It holds all that is hidden, so keep it private. Every member’s waiting seed is retired, in a public entry, so that the file foretells no roll; a client that holds a commitment reports that change. A campaign may run four downloads at once.',
    access: 'gm',
    // It changes nothing in the game, and there is no answer to keep for an idempotency key.
    computes: true,
    file: ['application/gzip'],
  })
  download(@Who() caller: Caller, @Res({ passthrough: true }) reply: FastifyReply): Promise<StreamableFile> {
    const disposition = `attachment; filename="wild-die-${caller.campaignId}.backup.gz"`;
    return longAnswer(reply, { type: 'application/gzip', disposition }, (over) =>
      this.backups.download(caller, over),
    );
  }
}
