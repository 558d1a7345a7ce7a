import { nameOf, useLive, useTable, useTakeBack } from '../../../table/index.ts';
import { Button } from '../../../ui/index.ts';
import { charactersIn } from '../../common/grouping.ts';
import { mayMove } from '../../common/board/moving.ts';

/** For the latest move of anyone whom this viewer plays, however it was made. */
export function TakeBack() {
  const table = useTable();
  const { state } = table;
  const live = useLive();
  const [moverId = '', ...others] =
    live.entries.findLast(
      ({ kind, bookkeeping, undone, characterIds }) =>
        kind === 'game' &&
        bookkeeping &&
        !undone &&
        charactersIn(state, characterIds).some((each) => mayMove(table, each)),
    )?.characterIds ?? [];
  const takeBack = useTakeBack(moverId);
  return (
    takeBack && (
      <Button small icon="undo" pending={takeBack.pending} onClick={takeBack.send}>
        <span>
          Take back{' '}
          <span className="stage-whose">
            {others.length > 0 ? 'the' : `${nameOf(state, moverId)}’s`} move
          </span>
        </span>
      </Button>
    )
  );
}
