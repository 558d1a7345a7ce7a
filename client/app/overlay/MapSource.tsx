import { useEffect } from 'react';
import { useObserved } from '../../browser/observable.ts';
import { bulkOf } from '../../game/common/board/camera.ts';
import { Board, looksOf, useBoard, useOwnLooks, type TokenLook } from '../../game/common/board/index.ts';
import { TableBlows } from '../../game/map/effects/Blows.tsx';
import { Others } from '../../game/map/stage/Others.tsx';
import { Place, useTable } from '../../table/index.ts';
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
    camera.set(framing(camera.get(), map, window, places, focus?.at, bulkOf(tokens)));
  }, [camera, map, window, tokens]);
  return null;
}

export function MapSource() {
  const { state } = useTable();
  const tokens = useOwnLooks(looksOf(state));
  if (!state.map) return null;
  return (
    <div className="overlay-map" inert>
      <Board label="Map" map={state.map} tokens={tokens} overlay={<Place name="overMap" />}>
        <Place name="onMap" />
        <TableBlows tokens={tokens} />
        <Others tokens={tokens} />
        <Follow tokens={tokens} />
      </Board>
    </div>
  );
}
