import { useSyncExternalStore } from 'react';

/** A value that lives outside React, and that components follow with `useObserved`. */
export interface Observable<Value> {
  get: () => Value;
  set: (next: Value) => void;
  subscribe: (listener: () => void) => () => void;
}

export function observable<Value>(value: Value): Observable<Value> {
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set: (next) => {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe: (listener) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export const useObserved = <Value>({ subscribe, get }: Observable<Value>) =>
  useSyncExternalStore(subscribe, get);
