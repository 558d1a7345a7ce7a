import type { ServerResponse } from 'node:http';
import { finished } from 'node:stream';
import type { Store } from '../stores/store.ts';
import { soundPicture } from '../tables/pictures.ts';

/** G9: a whole audience asks for a new map at once. They share one read of it, and one copy in memory. */
export class PicturesBeingSent {
  readonly #held = new Map<string, { bytes: Promise<Buffer | null>; readers: number }>();

  constructor(private readonly store: Store) {}

  /** As `soundPicture`. It is held until `response` ends. */
  async read(tableId: string, id: string, response: ServerResponse): Promise<Buffer | null> {
    const key = `${tableId} ${id}`;
    const held = this.#held.get(key) ?? { bytes: soundPicture(this.store, tableId, id), readers: 0 };
    this.#held.set(key, held);
    const isShared = held.readers++ > 0;
    finished(response, () => {
      if (--held.readers === 0) this.#held.delete(key);
    });
    const bytes = await held.bytes;
    // One slow reader must not keep a removed picture on show.
    const isGone = isShared && !(await this.store.pictures(tableId)).some((each) => each.id === id);
    return isGone ? null : bytes;
  }
}
