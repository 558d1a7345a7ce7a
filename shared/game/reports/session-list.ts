import { TableHistory } from '../../engine/history/history.ts';
import type { Table } from '../../engine/model/table.ts';
import type { Game } from '../model/game.ts';
import type { SessionView } from './types.ts';

/** Nothing, for a session that has not been played. */
export async function viewSession(
  history: TableHistory,
  now: Table,
  number: number,
): Promise<SessionView | undefined> {
  const { sessions } = now.game as Game;
  const session = sessions[number - 1];
  if (!session) return undefined;
  const { title, date, from } = session;
  const upTo = (sessions[number]?.from ?? now.seq + 1) - 1;
  const at = date === undefined ? (await history.entry(from)).at : undefined;
  return { number, title, date, at, from, upTo };
}

/** The fold keeps the list, so it is as cheap as the state, and a correction mends it as it does all else. */
export async function viewSessions(history: TableHistory, now: Table): Promise<SessionView[]> {
  const views: SessionView[] = [];
  for (let view; (view = await viewSession(history, now, views.length + 1));) views.push(view);
  return views;
}
