import { useSyncExternalStore } from 'react';
import { BASE } from './site.ts';

/** Something that this browser remembers. Where storage is blocked or full, it lasts as long as the page. */
export function stored<Value>(name: string, fallback: Value) {
  const key = `retcon:${new URL(BASE).pathname}:${name}`;
  const listeners = new Set<() => void>();

  function read(): Value {
    try {
      return (JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null) ?? fallback;
    } catch {
      return fallback;
    }
  }

  let value = read();
  function hold(next: Value) {
    value = next;
    for (const listener of listeners) listener();
  }
  // Another tab's change must be heard, or this tab's next write would undo it.
  addEventListener('storage', (event) => {
    if (event.key === key) hold(read());
  });

  return {
    get: () => value,
    set: (next: Value) => {
      hold(next);
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch {
        // It is held in memory all the same.
      }
    },
    subscribe: (listener: () => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export const useStored = <Value>({ subscribe, get }: ReturnType<typeof stored<Value>>) =>
  useSyncExternalStore(subscribe, get);
