import { emblemOf } from '../../../features/pictures/emblems.ts';
import type { LayoutProps } from '../../../table/index.ts';
import { Board } from '../../common/board/index.ts';

/** A map that is not in play yet, with pieces to drag about on it. */
export function Layout({ map, pieces, onMove }: LayoutProps) {
  const sketches = (map.sketches ?? []).map((sketch, index) => ({ id: String(index), ...sketch }));
  return (
    <div className="board-inset">
      <Board
        label="Where they start"
        map={{ ...map, sketches }}
        tokens={pieces.map((piece) => ({ ...piece, emblem: emblemOf(piece, {}), movable: true }))}
        onMove={({ places }) => onMove(places)}
      />
    </div>
  );
}
