import { printable } from './flaw';

const shown = (value: unknown): string =>
  value === undefined ? 'nothing' : printable(JSON.stringify(value));

const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const ownField = (container: Record<string, unknown>, key: string): unknown =>
  Object.hasOwn(container, key) ? container[key] : undefined;

/** Describes the first place where logged JSON departs from what the rules give. A missing field equals `undefined`. */
export function firstDifference(logged: unknown, played: unknown, path: string): string | undefined {
  if (logged === played) return undefined;
  if (!isContainer(logged) || !isContainer(played) || Array.isArray(logged) !== Array.isArray(played))
    return `At ${printable(path)} the log has ${shown(logged)}, but the rules give ${shown(played)}.`;

  for (const key of new Set([...Object.keys(played), ...Object.keys(logged)])) {
    const step = Array.isArray(logged) ? `[${key}]` : `.${key}`;
    const difference = firstDifference(ownField(logged, key), ownField(played, key), path + step);
    if (difference) return difference;
  }
  return undefined;
}
