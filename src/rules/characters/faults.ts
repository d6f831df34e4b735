import { type Fault, isRefusal, type Refusal } from '../refusal';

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

/** Without the fields that are undefined, which would wipe others in a spread and have no JSON form. */
export function defined<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}
