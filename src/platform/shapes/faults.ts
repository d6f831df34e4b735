import { type Fault, pointerStep } from '../../rules/kernel/refusal';

export const MAX_REQUEST_FAULTS = 100;
const MAX_SHOWN_NAME = 100;

/** Collects what is wrong with one request, up to `MAX_REQUEST_FAULTS`. */
export class RequestFaults {
  readonly list: Fault[] = [];

  add(fault: Fault): void {
    if (this.list.length < MAX_REQUEST_FAULTS) this.list.push(fault);
  }

  /** Adds a sentence whose subject is the field at `pointer`, such as `"dice" is required.` */
  addSentence(pointer: string, predicate: string): void {
    const subject = pointer === '' ? 'The body' : `"${pointer.slice(1)}"`;
    this.add({ pointer, detail: `${subject} ${predicate}${/[.?]$/.test(predicate) ? '' : '.'}` });
  }
}

/** Points to a field whose name the sender chose, and which may therefore be of any length. */
export const pointerTo = (parent: string, name: string): string =>
  parent + pointerStep(name.slice(0, MAX_SHOWN_NAME).toWellFormed());
