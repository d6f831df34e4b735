import { Mutation, Resolver } from '@nestjs/graphql';
import { IdArg } from '../../platform/graphql/id-arg';
import { DeletionService } from './deletion.service';

@Resolver()
export class DeletionResolver {
  constructor(private readonly deletion: DeletionService) {}

  @Mutation(() => Boolean)
  async deleteCampaignById(@IdArg() id: string): Promise<boolean> {
    await this.deletion.delete(id);
    return true;
  }
}
