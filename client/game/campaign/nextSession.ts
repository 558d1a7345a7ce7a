import type { GameCommand } from '../../../shared/game/client.ts';

/** Today on the GM's calendar, which in the evening may not be the server's. */
export function nextSession(after: number): GameCommand {
  const now = new Date();
  const date = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return { type: 'StartSession', date, after };
}
