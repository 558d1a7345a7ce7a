import { observable, type Observable } from './observable.ts';
import { BASE } from './site.ts';

/**
 * Something that this browser remembers, or with `sessionStorage` this tab.
 * Where storage is blocked or full, it lasts as long as the page.
 */
export function stored<Value>(
  name: string,
  fallback: Value,
  storage: 'localStorage' | 'sessionStorage' = 'localStorage',
): Observable<Value> {
  const key = `retcon:${new URL(BASE).pathname}:${name}`;

  function read(): Value {
    try {
      return (JSON.parse(window[storage].getItem(key) ?? 'null') as Value | null) ?? fallback;
    } catch {
      return fallback;
    }
  }

  const held = observable(read());
  // Another tab's change must be heard, or this tab's next write would undo it.
  addEventListener('storage', (event) => {
    if (event.key === key) held.set(read());
  });

  return {
    ...held,
    set: (next) => {
      held.set(next);
      try {
        window[storage].setItem(key, JSON.stringify(next));
      } catch {
        // It is held in memory all the same.
      }
    },
  };
}
