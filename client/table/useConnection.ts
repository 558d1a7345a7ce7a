import { useMemo, useSyncExternalStore } from 'react';
import { withoutBursts } from '../browser/bursts.ts';
import { takeEarly } from '../browser/early-connection.ts';
import { connect, type Access, type Snapshot } from '../connection/index.ts';
import type { TableConnection } from './context.ts';

export interface Connected {
  connection: TableConnection;
  snapshot: Snapshot;
}

function storeFor(access: Access | null) {
  let early = access && takeEarly(access);
  let current: Connected | undefined = early
    ? { connection: early, snapshot: early.getSnapshot() }
    : undefined;
  return {
    get: () => current,
    subscribe: (notify: () => void) => {
      if (!access) return () => undefined;
      const connection = early ?? connect(access);
      early = undefined;
      const publish = () => {
        if (current?.snapshot === connection.getSnapshot()) return;
        current = { connection, snapshot: connection.getSnapshot() };
        notify();
      };
      const stop = connection.subscribe(withoutBursts(publish));
      // Even in a burst, a screen that has the answer to its command sees what the command did.
      const { send } = connection;
      connection.send = (...sent) => send(...sent).finally(publish);
      publish();
      return () => {
        stop();
        connection.close();
      };
    },
  };
}

/** A connection that is open while the component is mounted and `access` is the same object. */
export function useConnection(access: Access | null): Connected | undefined {
  const store = useMemo(() => storeFor(access), [access]);
  return useSyncExternalStore(store.subscribe, store.get);
}
