import { useState } from 'react';
import type { Point } from '../../../../shared/game/client.ts';
import { useTable } from '../../../table/index.ts';
import { isSamePlace, type TokenLook } from '../../common/board/index.ts';

/** Whose token moved at the latest change, if anyone's did. */
function useJustMoved(): string | undefined {
  const { characters } = useTable().state;
  const [seen, setSeen] = useState<{ characters: typeof characters; movedId?: string }>({ characters });
  if (seen.characters === characters) return seen.movedId;
  const movedId = Object.values(characters).find(({ id, at }) => {
    const before = seen.characters[id]?.at;
    return at && before && !isSamePlace(at, before);
  })?.id;
  setSeen({ characters, movedId });
  return movedId;
}

/** The place to keep in view. Those who only watch follow the action, but no one's turn pulls a player's view away. */
export function useFollowed(tokens: readonly TokenLook[]): Point | undefined {
  const { canAct } = useTable();
  const movedId = useJustMoved();
  const followed =
    tokens.find(({ pressed }) => pressed) ??
    tokens.find(({ id }) => !canAct && id === movedId) ??
    tokens.find(({ acting, movable }) => acting && (movable === true || !canAct));
  return followed?.at;
}
