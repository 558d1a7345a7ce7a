import type { Expired, RefusedReply } from '../connection/index.ts';
import type { TableConnection } from './context.ts';
import type { CommandRequest } from './sends.ts';

export interface Failure {
  request: CommandRequest;
  outcome: RefusedReply | Expired;
}

/** Entries come in bursts, and one question after each burst is enough. */
const SETTLE_MS = 150;

/** Asks again as the table changes, and tells once a refusal's reason no longer holds. Gives the way to stop. */
export function onceUntrue(connection: TableConnection, { request, outcome }: Failure, tell: () => void) {
  if (outcome.type === 'expired') return undefined;
  let { seq } = connection.getSnapshot();
  let timer: number | undefined;
  let isWanted = true;

  async function ask() {
    const answer = await connection.preview(request.command, request);
    const mayHold =
      answer.type === 'refused' &&
      (answer.message === outcome.message || answer.code === 'unavailable' || answer.code === 'rate-limited');
    if (isWanted && !mayHold) tell();
  }

  const unsubscribe = connection.subscribe(() => {
    if (connection.getSnapshot().seq === seq) return;
    ({ seq } = connection.getSnapshot());
    clearTimeout(timer);
    timer = window.setTimeout(() => void ask(), SETTLE_MS);
  });
  return () => {
    isWanted = false;
    clearTimeout(timer);
    unsubscribe();
  };
}
