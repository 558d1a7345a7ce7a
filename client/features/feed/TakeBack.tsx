import type { FeedEntry } from '../../../shared/game/client.ts';
import { nameOf, useSeat, useTable, useTakeBack } from '../../table/index.ts';
import { Button } from '../../ui/index.ts';

/** B7: offered on a player's last move among these entries, while they may take it back. The GM has Undo. */
export function TakeBack({ among }: { among: readonly FeedEntry[] }) {
  const { you } = useSeat();
  const seatId = you.role === 'player' && you.seatId;
  const move = among.findLast(
    ({ by, kind, bookkeeping, undone }) => by === seatId && kind === 'game' && bookkeeping && !undone,
  );
  return move && <Offer move={move} />;
}

function Offer({ move }: { move: FeedEntry }) {
  const { state } = useTable();
  const [moverId = '', ...others] = move.characterIds;
  const takeBack = useTakeBack(moverId);
  if (takeBack?.seq !== move.seq) return null;
  return (
    <Button
      small
      variant="quiet"
      className="take-back"
      icon="undo"
      pending={takeBack.pending}
      onClick={takeBack.send}
    >
      Take back {others.length > 0 ? 'the' : `${nameOf(state, moverId)}’s`} move
    </Button>
  );
}
