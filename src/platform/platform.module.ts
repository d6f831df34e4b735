import { type DynamicModule, Module } from '@nestjs/common';
import { AppKeys } from './auth/app-keys';
import { Authenticator } from './auth/authenticator';
import { AnonymousLog, IdentityCache } from './auth/ledger-ports';
import { RateLimit } from './auth/rate-limit';
import { Settings } from './config/settings';
import { Database } from './database/database';
import { CampaignCache } from './ledger/campaign-cache';
import { Ledger } from './ledger/ledger';
import { LogFeed } from './ledger/log-feed';
import { LogReader } from './ledger/log-reader';
import { PublicLog } from './ledger/public-log';
import type { Platform } from './platform';
import { SigningKey } from './signing-key';

/** Makes the platform's parts injectable in every module. */
@Module({})
export class PlatformModule {
  static async register({
    settings,
    database,
    cache,
    ledger,
    feed,
    publicLog,
  }: Platform): Promise<DynamicModule> {
    const parts = [
      { provide: Settings, useValue: settings },
      { provide: Database, useValue: database },
      { provide: CampaignCache, useValue: cache },
      { provide: IdentityCache, useExisting: CampaignCache },
      { provide: Ledger, useValue: ledger },
      { provide: LogFeed, useValue: feed },
      { provide: LogReader, useValue: new LogReader(database) },
      { provide: SigningKey, useValue: await SigningKey.load(database, settings) },
      { provide: PublicLog, useValue: await publicLog.open(ledger) },
      { provide: AnonymousLog, useExisting: PublicLog },
    ];
    return {
      module: PlatformModule,
      global: true,
      providers: [...parts, RateLimit, AppKeys, Authenticator],
      exports: [...parts.map(({ provide }) => provide), AppKeys, Authenticator],
    };
  }
}
