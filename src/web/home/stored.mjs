/* global localStorage, window */

/** A value that outlasts a reload and is shared between tabs. A component that calls `use` follows its changes. */
export function stored(name, empty) {
  const listeners = new Set();
  const tell = () => listeners.forEach((listener) => listener());
  const subscribe = (listener) => (listeners.add(listener), () => listeners.delete(listener));
  const text = () => localStorage.getItem(name);
  const get = () => JSON.parse(text()) ?? empty;
  window.addEventListener('storage', tell);
  return {
    get,
    set(value) {
      localStorage.setItem(name, JSON.stringify(value));
      tell();
    },
    use(React) {
      React.useSyncExternalStore(subscribe, text);
      return get();
    },
  };
}
