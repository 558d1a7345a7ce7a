import type { FeedEntry, StateAt } from '../../../shared/game/client.ts';
import { observable } from '../../browser/observable.ts';
import type { Access, Snapshot } from '../../connection/index.ts';
import { refused } from '../../connection/outbox.ts';
import { firstSnapshot } from '../../connection/snapshot.ts';
import type { TableConnection } from '../../table/context.ts';

/** The table and its story, as they stood at an entry. */
export interface Moment extends StateAt {
  entries: readonly FeedEntry[];
}

const SPECTATOR = { role: 'spectator' } as const;

/** Stands in for a spectator's connection, so that the live page's components can `show` any moment of the past. */
export function pastConnection(access: Access, first: Moment) {
  const blank = firstSnapshot<Moment['state']>(access);
  const snapshotOf = (moment: Moment): Snapshot => ({ ...blank, status: 'live', you: SPECTATOR, ...moment });
  const held = observable(snapshotOf(first));
  const refuse = () => Promise.resolve(refused('', 'forbidden', 'This is a replay.'));
  const connection: TableConnection = {
    getSnapshot: held.get,
    subscribe: held.subscribe,
    send: refuse,
    preview: refuse,
    signal: () => undefined,
    onSignal: () => () => undefined,
    loadOlder: () => Promise.resolve(),
  };
  return { connection, show: (moment: Moment) => held.set(snapshotOf(moment)) };
}
