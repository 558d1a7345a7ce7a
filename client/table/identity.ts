import type { TableView } from '../connection/index.ts';

type Origin = TableView['origin'] | undefined;

export const describeOrigin = (origin: Origin) =>
  origin && (origin.kind === 'fork' ? `Forked at #${origin.at}` : 'Imported');

/** What tells apart two tables of one name: whether it is a copy, and how its id begins. */
export const describeTable = (tableId: string, origin: Origin) =>
  [describeOrigin(origin), `Table ${tableId.slice(0, 5)}`].filter(Boolean).join(' · ');
