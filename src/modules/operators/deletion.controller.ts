import { Controller, Param } from '@nestjs/common';
import { Operation } from '../../platform/http/operation';
import { DeletionService } from './deletion.service';

@Controller()
export class DeletionController {
  constructor(private readonly deletion: DeletionService) {}

  @Operation({
    id: 'deleteCampaignById',
    route: 'DELETE /v1/campaigns/{id}',
    section: 'Operators',
    summary: 'Delete any campaign and its whole log',
    description:
      'Only a backup can bring it back. Its keys stop working at once, and a repeat gets 404. Its rows go in short steps before the answer. If that is interrupted, an instance finishes it within ten minutes.',
    access: 'admin',
    prepares: true,
    params: { id: ['The campaign’s id.'] },
  })
  delete(@Param('id') id: string): Promise<void> {
    return this.deletion.delete(id);
  }
}
