import { useMemo, useSyncExternalStore } from 'react';
import { useBoard } from './context.ts';
import { shownAt } from './looks.ts';
import { namesThatFit } from './namesThatFit.ts';
import { Token } from './Token.tsx';
import type { TokenLook } from './types.ts';

/** Names are laid out again only when the zoom has changed by this much. */
const ZOOM_BAND = 1.15;

export function TokenLayer({ tokens }: { tokens: readonly TokenLook[] }) {
  const { camera } = useBoard();
  const band = useSyncExternalStore(camera.subscribe, () =>
    Math.floor(Math.log(camera.get().scale) / Math.log(ZOOM_BAND)),
  );
  const shown = useMemo(() => shownAt(tokens, ZOOM_BAND ** band), [tokens, band]);
  const names = useMemo(() => namesThatFit(shown, ZOOM_BAND ** band), [shown, band]);
  return shown.map((token) => <Token key={token.id} token={token} nameSide={names.get(token.id)} />);
}
