import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Shelf } from '../proof';
import { PagedArray } from '../proof/paged-array';

/** Keeps a replay's bodies in a private temporary file, so that a long log need not fit in memory. */
export class DiskShelf implements Shelf {
  private readonly folder = mkdtempSync(join(tmpdir(), 'wild-die-replay-'));
  private readonly file = openSync(join(this.folder, 'bodies'), 'w+', 0o600);
  private readonly ends = new PagedArray(Float64Array);

  constructor() {
    // The open file lives on without a name, so an interrupted replay leaves no hidden entries behind.
    if (process.platform !== 'win32') rmSync(this.folder, { recursive: true });
  }

  push(text: string): void {
    const bytes = Buffer.from(text);
    writeFileSync(this.file, bytes);
    this.ends.push(this.startOf(this.ends.length) + bytes.length);
  }

  at(index: number): string | undefined {
    if (index >= this.ends.length) return undefined;
    const start = this.startOf(index);
    const bytes = Buffer.alloc(this.ends.at(index) - start);
    readSync(this.file, bytes, 0, bytes.length, start);
    return bytes.toString();
  }

  close(): void {
    closeSync(this.file);
    rmSync(this.folder, { recursive: true, force: true });
  }

  private startOf(index: number): number {
    return index === 0 ? 0 : this.ends.at(index - 1);
  }
}
