import type { News, Store } from '../../server/stores/store.ts';
import { at, command, entry, eventually, listen, newTable, open, openLogged } from './fixtures.ts';

export const resumed: News = { type: 'resumed' };

export const news = (seq: number): News => ({ type: 'entries', after: at(seq - 1), entries: [entry(seq)] });

/** Two nodes at a new table: one to write, and one that listens. */
export async function twoNodes(url: string) {
  const { store: writer, warnings } = await openLogged({ redis: url });
  const id = await newTable(writer);
  const reader = await open({ redis: url });
  return { writer, reader, id, warnings, ...(await listen(reader, id)) };
}

/** Sends until there is an answer, as a client does. */
export async function insist(store: Store, id: string, seq: number) {
  const send = () => store.append(id, at(seq - 1), [command(seq, `k${seq}`)]).then(({ type }) => type);
  await eventually(send).toMatch(/appended|repeated/);
}
