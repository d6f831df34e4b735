import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Piscina } from 'piscina';
import { accepted, Problem, unavailable } from '../../platform/problems/problem';
import { builtPath } from '../../platform/runtime/package';
import { Refusal } from '../../rules/kernel/refusal';
import type { Prepared } from '../../rules/sheets/stat-blocks/prepare';
import { type ImportJob, readImport } from './read-import';

/** This much is read in some 30 ms, and starting a thread takes a second. */
const SHORT_IMPORT = 32_000;
const MAX_WAITING = 16;

/** Reads a long import on a thread of its own, because it can take seconds. */
@Injectable()
export class ImportReader implements OnModuleDestroy {
  private thread?: Piscina<object, object>;

  read(job: ImportJob): Promise<Prepared> {
    return this.run(job, readImport, 'read-import.js');
  }

  /** @param file the module under this folder that exports `read` under its own name, for the thread to load */
  async run<Job extends { readonly input: object }, Read extends object>(
    job: Job,
    read: (job: Job) => Read | Refusal,
    file: string,
  ): Promise<Read> {
    if (JSON.stringify(job.input).length <= SHORT_IMPORT) return accepted(read(job));
    this.thread ??= new Piscina({
      minThreads: 0,
      maxThreads: 1,
      // The thread holds some 80 MB, and logging what it has read needs as much again.
      idleTimeout: 0,
      niceIncrement: process.platform === 'linux' ? 10 : 0,
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    });
    if (this.thread.queueSize >= MAX_WAITING)
      throw unavailable('overloaded', 'Too many long imports are waiting. Try again in a moment.');
    const filename = builtPath(`src/modules/stat-blocks/${file}`);
    const found = await this.thread.run(job, { filename, name: read.name });
    if ('warnings' in found) return found as Read;
    // A refusal loses its class on the way from the thread.
    const { kind, code, detail, faults } = found as Refusal;
    throw Problem.from(new Refusal(kind, code, detail, faults));
  }

  async onModuleDestroy(): Promise<void> {
    await this.thread?.close();
  }
}
