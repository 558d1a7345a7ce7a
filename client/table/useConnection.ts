import { useMemo, useSyncExternalStore } from 'react';
import { connect, type Access, type Snapshot } from '../connection/index.ts';
import type { TableConnection } from './context.ts';

export interface Connected {
  connection: TableConnection;
  snapshot: Snapshot;
}

function storeFor(access: Access | null) {
  let current: Connected | undefined;
  return {
    get: () => current,
    subscribe: (notify: () => void) => {
      if (!access) return () => undefined;
      const connection = connect(access);
      const publish = () => {
        current = { connection, snapshot: connection.getSnapshot() };
        notify();
      };
      const stop = connection.subscribe(publish);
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
