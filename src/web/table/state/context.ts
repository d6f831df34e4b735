import type { Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useEffect, useMemo, useState } from 'preact/hooks';
import { stored } from './stored';
import type { Snapshot, TableState } from './table';

export const TableContext = createContext<TableState | undefined>(undefined);

export function useTableState(): TableState {
  const table = useContext(TableContext);
  if (!table) throw new Error('This part of the page needs a seat.');
  return table;
}

/** For the parts of the page that are shown only once the campaign has been read. */
export function useTable(): Snapshot & { readonly table: TableState; readonly isGm: boolean } {
  const table = useTableState();
  const snapshot = table.snapshot.value;
  if (!snapshot) throw new Error('The campaign has not been read yet.');
  return { ...snapshot, table, isGm: table.isGm.value };
}

/** Gives the running fight that a character is in. What happens to them there goes through it, and can be undone. */
export function useFightOf(): (character: string) => string | undefined {
  const { encounter } = useTable();
  return (character) =>
    encounter?.status === 'running' && encounter.combatants.some(({ id }) => id === character)
      ? encounter.id
      : undefined;
}

/** Holds what a member has typed or chosen, so that a reload does not lose it. */
export function useDraft<Value>(name: string, initial: Value): Signal<Value> {
  const { memberId } = useTableState().seat;
  return useMemo(() => stored('sessionStorage', `${memberId}:${name}`, initial), [memberId, name]);
}

export interface Loaded<Value> {
  /** While a newer question is under way, this is the answer to the last. */
  readonly value?: Value;
  readonly error?: Error;
}

/**
 * Asks the service again whenever one of `inputs` changes.
 * @param delayMs how long the inputs must stay the same, for those that change with every key
 */
export function useLoaded<Value>(
  load: () => Promise<Value> | undefined,
  inputs: readonly unknown[],
  delayMs = 0,
): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(() => {
      Promise.resolve(load()).then(
        (value) => isWanted && setLoaded({ value }),
        (error: unknown) => isWanted && setLoaded({ error: error as Error }),
      );
    }, delayMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  return loaded;
}
