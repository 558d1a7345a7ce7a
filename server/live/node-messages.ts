import { z } from 'zod';
import { readJson } from '../../shared/json.ts';
import type { Store } from '../stores/store.ts';

/** What the nodes that hold a table tell each other. Any of it may be lost. */
const note = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('presence'),
    node: z.string(),
    seats: z.array(z.string()),
    spectators: z.int(),
  }),
  /** A node has begun to listen, and would like to hear who is present. */
  z.object({ type: z.literal('roll-call') }),
  /** A node keeps losing the race to append. */
  z.object({ type: z.literal('back-off'), losses: z.int() }),
  /** A node needs this long with no new entry, to decide a slow correction again. With 0, it is done. */
  z.object({ type: z.literal('hold'), ms: z.number() }),
  z.object({
    type: z.literal('signal'),
    claims: z.object({ link: z.string(), generation: z.int() }),
    seq: z.int(),
    signal: z.unknown(),
  }),
]);
export type NodeMessage = z.infer<typeof note>;

export function announce(store: Store, tableId: string, news: NodeMessage): void {
  if (store.shared) store.announce(tableId, JSON.stringify(news));
}

/** Nothing, for a note that only a newer node understands. */
export const readNodeMessage = (json: string) => note.safeParse(readJson(json)).data;
