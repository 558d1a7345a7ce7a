import type { News } from './store.ts';

interface Listener {
  secret: string;
  hear: (news: News) => void;
}

/** Those who hold a table in memory, which a restore can replace from another process. */
export class Listeners {
  readonly #byTable = new Map<string, Set<Listener>>();

  /** Returns the function that removes it. */
  add(tableId: string, listener: Listener): () => void {
    const listeners = this.#byTable.get(tableId) ?? new Set();
    this.#byTable.set(tableId, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#byTable.delete(tableId);
    };
  }

  /** G8: under a new secret, every link that a listener has let in is void. */
  checkSecret(tableId: string, secret: string | null): void {
    for (const listener of this.#byTable.get(tableId) ?? []) {
      if (listener.secret !== secret) listener.hear({ type: 'secret-changed' });
    }
  }

  notifyAll(news: News): void {
    for (const listeners of this.#byTable.values()) for (const { hear } of listeners) hear(news);
  }
}
