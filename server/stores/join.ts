import { Listeners } from './listeners.ts';
import type { Broadcast, Log, JoinedStore } from './store.ts';

/** Without a broadcast, a node learns of others' entries only by its regular look at the head. */
export function joinStore(log: Log, broadcast?: Broadcast): JoinedStore {
  const listeners = new Listeners();
  log.onForeignWrite = () => listeners.notifyAll({ type: 'resumed' });

  return {
    shared: log.shared,
    gameName: log.gameName,
    claim: log.claim.bind(log),
    tableIds: log.tableIds.bind(log),
    secret: log.secret.bind(log),
    read: log.read.bind(log),
    findCommands: log.findCommands.bind(log),
    barCommands: log.barCommands.bind(log),
    snapshot: log.snapshot.bind(log),
    saveSnapshot: log.saveSnapshot.bind(log),
    page: log.page.bind(log),
    savePage: log.savePage.bind(log),
    pictures: log.pictures.bind(log),
    picture: log.picture.bind(log),
    addPicture: log.addPicture.bind(log),
    space: log.space.bind(log),
    removePicture: log.removePicture.bind(log),

    async create(tableId, secret, parts, options) {
      await log.create(tableId, secret, parts, options);
      if (options?.replace) broadcast?.publish(tableId, { type: 'resumed' });
    },

    async delete(tableId) {
      await log.delete(tableId);
      broadcast?.publish(tableId, { type: 'deleted' });
    },

    async head(tableId) {
      const head = await log.head(tableId);
      if (head) listeners.checkSecret(tableId, head.secret);
      return head && { seq: head.seq, id: head.id };
    },

    async append(tableId, after, entries, secret) {
      const result = await log.append(tableId, after, entries, secret);
      if (result.type !== 'appended') return result;
      // Only now, so that no node hears of an entry before it is durable (G1).
      broadcast?.publish(tableId, { type: 'entries', after, entries }, result.listeners);
      return { type: 'appended' };
    },

    async subscribe(tableId, secret, hear) {
      const unsubscribe = await broadcast?.subscribe(tableId, hear);
      const remove = listeners.add(tableId, { secret, hear });
      return () => {
        remove();
        unsubscribe?.();
      };
    },

    announce: (tableId, json) => broadcast?.publish(tableId, { type: 'note', json }),

    ready() {
      broadcast?.check();
      return log.ready();
    },

    async close() {
      // In this order, so that the last appends are announced.
      await log.close();
      await broadcast?.close();
    },
  };
}
