import { Module } from '@nestjs/common';
import { ResolutionController } from './resolution.controller';
import { ResolutionResolver } from './resolution.resolver';
import { ResolutionService } from './resolution.service';

@Module({
  controllers: [ResolutionController],
  providers: [ResolutionService, ResolutionResolver],
  exports: [ResolutionService],
})
export class ResolutionModule {}
