import { type DynamicModule, Module } from '@nestjs/common';
import { ApiModule } from './api.module';
import { AdvancementModule } from './modules/advancement/advancement.module';
import { AppsModule } from './modules/apps/apps.module';
import { AuditModule } from './modules/audit/audit.module';
import { BackupsModule } from './modules/backups/backups.module';
import { CampaignsModule } from './modules/campaigns/campaigns.module';
import { CatalogModule } from './modules/catalog/catalog.module';
import { CharactersModule } from './modules/characters/characters.module';
import { ChatModule } from './modules/chat/chat.module';
import { DiceModule } from './modules/dice/dice.module';
import { DowntimeModule } from './modules/downtime/downtime.module';
import { EffectsModule } from './modules/effects/effects.module';
import { EncountersModule } from './modules/encounters/encounters.module';
import { GraphModule } from './modules/graph/graph.module';
import { InvitationsModule } from './modules/invitations/invitations.module';
import { McpModule } from './modules/mcp/mcp.module';
import { MinimalModule } from './modules/minimal/minimal.module';
import { OddsModule } from './modules/odds/odds.module';
import { OperatorsModule } from './modules/operators/operators.module';
import { PagesModule } from './modules/pages/pages.module';
import { ResolutionModule } from './modules/resolution/resolution.module';
import { RollsModule } from './modules/rolls/rolls.module';
import { RulesetsModule } from './modules/rulesets/rulesets.module';
import { StatBlocksModule } from './modules/stat-blocks/stat-blocks.module';
import { VehicleFilesModule } from './modules/stat-blocks/vehicles/vehicle-files.module';
import { VehiclesModule } from './modules/vehicles/vehicles.module';
import { WebhooksModule } from './modules/webhooks/webhooks.module';
import type { Platform } from './platform/platform';
import { PlatformModule } from './platform/platform.module';

@Module({
  imports: [
    ApiModule,
    CampaignsModule,
    InvitationsModule,
    CharactersModule,
    StatBlocksModule,
    EncountersModule,
    EffectsModule,
    VehiclesModule,
    VehicleFilesModule,
    DowntimeModule,
    CatalogModule,
    DiceModule,
    RollsModule,
    ResolutionModule,
    AdvancementModule,
    AuditModule,
    BackupsModule,
    WebhooksModule,
    GraphModule,
    OddsModule,
    ChatModule,
    RulesetsModule,
    AppsModule,
    MinimalModule,
    McpModule,
    OperatorsModule,
    PagesModule,
  ],
})
export class AppModule {
  static async register(platform: Platform): Promise<DynamicModule> {
    return { module: AppModule, imports: [await PlatformModule.register(platform)] };
  }
}
