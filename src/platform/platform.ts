import type { Settings } from './config/settings';
import { Database } from './database/database';
import { CampaignCache } from './ledger/campaign-cache';
import { Ledger } from './ledger/ledger';
import { LogFeed } from './ledger/log-feed';
import { PublicLog } from './ledger/public-log';

/** The database and the write path, without Nest, as both the service and the operators' commands need them. */
export class Platform {
  readonly cache = new CampaignCache();
  readonly feed: LogFeed;
  readonly publicLog: PublicLog;
  readonly ledger: Ledger;

  private constructor(
    readonly settings: Settings,
    readonly database: Database,
  ) {
    this.feed = new LogFeed(database);
    this.publicLog = new PublicLog(database);
    this.ledger = new Ledger(database, this.cache, this.feed, this.publicLog);
  }

  static async open(settings: Settings): Promise<Platform> {
    return new Platform(settings, await Database.open(settings));
  }

  /** Finishes the commits in flight, then ends every event stream. */
  async drain(): Promise<void> {
    await this.ledger.close();
    await this.feed.close();
  }

  async close(): Promise<void> {
    await this.drain();
    await this.database.close();
  }
}
