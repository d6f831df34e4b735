import { Module } from '@nestjs/common';
import { CharactersModule } from '../characters/characters.module';
import { DowntimeController } from './downtime.controller';
import { DowntimeResolver } from './downtime.resolver';
import { DowntimeService } from './downtime.service';

@Module({
  imports: [CharactersModule],
  controllers: [DowntimeController],
  providers: [DowntimeService, DowntimeResolver],
  exports: [DowntimeService],
})
export class DowntimeModule {}
