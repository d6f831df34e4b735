import { LRUCache } from 'lru-cache';
import type { Book } from './book';

const CACHE_BYTES = 48 * 1024 * 1024;

/** The campaigns that this instance wrote to most recently. */
export class Books {
  private readonly cache = new LRUCache<string, Book>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (book) => book.bytes,
  });

  get bytes(): number {
    return this.cache.calculatedSize;
  }

  get(campaignId: string): Book | undefined {
    return this.cache.get(campaignId);
  }

  keep(book: Book): void {
    // The cache weighs a value only when it is new to it.
    this.cache.delete(book.campaign.id);
    this.cache.set(book.campaign.id, book);
  }

  drop(campaignId: string): void {
    this.cache.delete(campaignId);
  }
}
