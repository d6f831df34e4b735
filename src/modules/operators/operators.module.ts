import { Module } from '@nestjs/common';
import { DeletionController } from './deletion.controller';
import { DeletionResolver } from './deletion.resolver';
import { DeletionService } from './deletion.service';
import { Housekeeping } from './housekeeping';
import { OperatorsController } from './operators.controller';

@Module({
  controllers: [OperatorsController, DeletionController],
  providers: [Housekeeping, DeletionService, DeletionResolver],
})
export class OperatorsModule {}
