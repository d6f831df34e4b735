import { type Fault, isRefusal, type Refusal } from './refusal';

/** Gathers what is wrong with a description, so that one answer can list all of it. */
export class Faults {
  readonly all: Fault[] = [];

  add(pointer: string, detail: string): void {
    this.all.push({ pointer, detail });
  }

  /** The value, or undefined once its refusal is noted. */
  take<Value>(result: Value | Refusal): Value | undefined {
    if (!isRefusal(result)) return result;
    this.all.push(...result.faults);
    return undefined;
  }
}
