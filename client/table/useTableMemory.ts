import { useObserved, type Observable } from '../browser/observable.ts';
import { stored } from '../browser/stored.ts';
import { linkOf } from '../browser/visits.ts';
import { useSeat } from './context.ts';

const memories = new Map<string, Observable<unknown>>();

/** Something that this browser remembers for this link at this table. */
export function useTableMemory<Value>(name: string, fallback: Value) {
  const { tableId, token } = useSeat().access;
  const key = `${name}:${tableId}:${linkOf(token)}`;
  const memory = memoryAt(key, fallback);
  return [useObserved(memory), memory.set, memory.get] as const;
}

/** One for each key, so that every part of the page sees the same. */
function memoryAt<Value>(key: string, fallback: Value): Observable<Value> {
  if (!memories.has(key)) memories.set(key, stored<unknown>(key, fallback));
  return memories.get(key) as Observable<Value>;
}
