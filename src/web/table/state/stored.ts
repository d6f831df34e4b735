import { effect, type Signal, signal } from '@preact/signals';

/** Makes a signal that outlasts a reload. Where the browser allows no storage, it lasts as long as the page. */
export function stored<Value>(
  area: 'localStorage' | 'sessionStorage',
  name: string,
  initial: Value,
): Signal<Value> {
  const key = `wild-die:${name}`;
  const read = (): Value => {
    try {
      return (JSON.parse(window[area].getItem(key) ?? 'null') as Value | null) ?? initial;
    } catch {
      return initial;
    }
  };
  const value = signal(read());
  effect(() => {
    const text = JSON.stringify(value.value ?? null);
    try {
      window[area].setItem(key, text);
    } catch {
      // The storage is full or forbidden.
    }
  });
  // Another tab's change must not be overwritten by this one's next.
  if (area === 'localStorage')
    addEventListener('storage', (event) => event.key === key && (value.value = read()));
  return value;
}
