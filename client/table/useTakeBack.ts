import { whyClosedBy, whyNotOwnMove } from '../../shared/engine/client.ts';
import type { FeedEntry } from '../../shared/game/client.ts';
import type { Snapshot } from '../connection/index.ts';
import { useTask } from '../ui/index.ts';
import { useLive, useTable, type Table } from './context.ts';
import { useSend } from './useCommand.tsx';

/** B7: a character's last move, if this viewer made it and can still take it back. The server has the last word. */
function moveToTakeBack(
  { state, you, plays }: Table,
  live: Snapshot,
  characterId: string,
): FeedEntry | undefined {
  const controllerId = state.characters[characterId]?.control?.controllerId ?? '';
  if (you.role === 'spectator' || !(plays(characterId) || plays(controllerId))) return undefined;
  const index = live.entries.findLastIndex(
    ({ kind, bookkeeping, undone, characterIds }) =>
      kind === 'game' && bookkeeping && !undone && characterIds.includes(characterId),
  );
  const move = live.entries[index];
  if (!move || whyNotOwnMove(move, you.role === 'gm' ? 'gm' : you.seatId, live.seq)) return undefined;
  return live.entries.slice(index + 1).some((later) => whyClosedBy(later, move)) ? undefined : move;
}

/** Takes back a character's last move, which is entry `seq`. Nothing, while there is none to take back. */
export function useTakeBack(characterId: string) {
  const move = moveToTakeBack(useTable(), useLive(), characterId);
  const sendRequest = useSend();
  const { run, pending } = useTask();
  // Whatever gets it refused also takes its button away, so the page's own notices say why.
  const takeBack = (seq: number) => run(() => sendRequest({ command: { type: 'Undo', seq } }, () => false));
  return move && { seq: move.seq, send: () => void takeBack(move.seq), pending };
}
