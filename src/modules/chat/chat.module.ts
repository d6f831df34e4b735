import { Module } from '@nestjs/common';
import { AdvancementModule } from '../advancement/advancement.module';
import { AuditModule } from '../audit/audit.module';
import { CharactersModule } from '../characters/characters.module';
import { DiceModule } from '../dice/dice.module';
import { DowntimeModule } from '../downtime/downtime.module';
import { EffectsModule } from '../effects/effects.module';
import { EncountersModule } from '../encounters/encounters.module';
import { OddsModule } from '../odds/odds.module';
import { ResolutionModule } from '../resolution/resolution.module';
import { RollsModule } from '../rolls/rolls.module';
import { ChatRoutes } from './chat-routes';
import { ChatController } from './chat.controller';
import { ChatRepository } from './chat.repository';
import { ChatResolver } from './chat.resolver';
import { ChatService } from './chat.service';
import { TableReader } from './table-reader';

@Module({
  imports: [
    AdvancementModule,
    AuditModule,
    CharactersModule,
    DiceModule,
    DowntimeModule,
    EffectsModule,
    EncountersModule,
    OddsModule,
    ResolutionModule,
    RollsModule,
  ],
  controllers: [ChatController],
  providers: [ChatRepository, ChatRoutes, TableReader, ChatService, ChatResolver],
})
export class ChatModule {}
