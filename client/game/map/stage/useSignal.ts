import { useEffect } from 'react';
import type { Signal } from '../../../connection/index.ts';
import { useSeat } from '../../../table/index.ts';

const REPEAT_MS = 1000;

/** Shows the others a signal for as long as it is given. It must stay the same object until it changes. */
export function useSignal(signal: Signal | undefined) {
  const { connection, canAct } = useSeat();
  useEffect(() => {
    if (!signal || !canAct) return undefined;
    connection.signal(signal);
    const timer = setInterval(() => connection.signal(signal), REPEAT_MS);
    return () => clearInterval(timer);
  }, [connection, canAct, signal]);
}
