import { isRefusal, Refusal } from './refusal';

/** Every result, or one refusal with the faults of all that were refused. */
export function allOf<Result>(results: readonly (Result | Refusal)[]): Result[] | Refusal {
  const [first, ...others] = results.filter(isRefusal);
  if (!first) return results.filter((result): result is Result => !isRefusal(result));
  if (others.length === 0 || first.kind !== 'invalid') return first;
  return first.joinedWith(...others);
}

type Accepted<Parts> = { [At in keyof Parts]: Exclude<Parts[At], Refusal> };

/** The parts of a question, each with its own type, or one refusal that lists every bad field. */
export const allParts = <Parts extends unknown[]>(...parts: Parts): Accepted<Parts> | Refusal =>
  allOf(parts) as Accepted<Parts> | Refusal;

export const under = <Result>(prefix: string, result: Result | Refusal): Result | Refusal =>
  isRefusal(result) ? result.under(prefix) : result;

/** Gives a refusal that names no field, such as that of a failed search, the field that it is about. */
export const pointingAt = <Result>(pointer: string, result: Result | Refusal): Result | Refusal =>
  isRefusal(result)
    ? new Refusal(result.kind, result.code, result.detail, [{ pointer, detail: result.detail }])
    : result;
