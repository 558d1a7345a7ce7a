import { useEffect } from 'react';
import { useObserved } from '../../browser/observable.ts';
import { Board, looksOf, useBoard, type TokenLook } from '../../game/common/board/index.ts';
import { TableBlows } from '../../game/map/effects/Blows.tsx';
import { Others } from '../../game/map/stage/Others.tsx';
import { useTable } from '../../table/index.ts';
import { framing } from './framing.ts';

/** Keeps the board's camera on whoever is acting, or else on the party. */
function Follow({ tokens }: { tokens: readonly TokenLook[] }) {
  const { map, camera, size } = useBoard();
  const window = useObserved(size);
  useEffect(() => {
    if (window.width === 0) return;
    const standing = tokens.filter(({ fallen }) => !fallen);
    const focus = tokens.find(({ acting }) => acting) ?? standing.find(({ side }) => side === 'ally');
    const places = standing.map(({ at }) => at);
    camera.set(framing(camera.get(), map, window, places, focus?.at));
  }, [camera, map, window, tokens]);
  return null;
}

export function MapSource() {
  const { state } = useTable();
  if (!state.map) return null;
  const tokens = looksOf(state);
  return (
    <div className="overlay-map" inert>
      <Board label="Map" map={state.map} tokens={tokens}>
        <TableBlows tokens={tokens} />
        <Others tokens={tokens} />
        <Follow tokens={tokens} />
      </Board>
    </div>
  );
}
