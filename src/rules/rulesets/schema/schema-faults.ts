import type { z } from 'zod';
import { type Fault, pointerStep } from '../../kernel/refusal';

export type Path = readonly PropertyKey[];

export const faultAt = (path: Path, detail: string): Fault => ({
  pointer: path.map(pointerStep).join(''),
  detail,
});

/** What a schema found wrong, field by field. The value must have been parsed with `reportInput`. */
export const schemaFaults = ({ issues }: z.ZodError): Fault[] => issues.flatMap(faultsOf);

function faultsOf(issue: z.core.$ZodIssue): Fault[] {
  const fault = (path: Path, detail: string): Fault => faultAt(path, detail.replace(/\.?$/, '.'));
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => fault([...issue.path, key], 'There is no such field.'));
  if (issue.code === 'invalid_key') return issue.issues.map(({ message }) => fault(issue.path, message));
  if (issue.code === 'invalid_type' && issue.input === undefined)
    return [fault(issue.path, 'This field is needed: it cannot be left out or removed.')];
  return [fault(issue.path, issue.message)];
}
