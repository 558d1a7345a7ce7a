import { useCallback, useMemo, useState } from 'react';
import { getLinks, type Access } from '../connection/index.ts';
import { useLastKnown } from '../ui/index.ts';
import { useConnection } from './useConnection.ts';
import { useReading } from './useReading.ts';

const ASKS_APART_MS = 1000;

/** A spectator's connection, for a GM who is viewing as a player. It follows a reset of the spectator link. */
export function usePlayersView(gm: Access) {
  const [asked, setAsked] = useState<{ token: string }>();
  const [dead, setDead] = useState<string>();
  const read = useCallback(async (token?: string) => token && (await getLinks(gm)).spectator, [gm]);
  const renewed = useReading(asked && dead, read, ASKS_APART_MS).value;
  const token = asked && (dead && renewed ? renewed : asked.token);

  const { base, tableId } = gm;
  const spectator = useConnection(
    useMemo(() => (token ? { base, tableId, token } : null), [base, tableId, token]),
  );
  if (spectator?.snapshot.ended?.why === 'unknownLink' && dead !== token) setDead(token);

  // The GM may be showing their screen, so their own view never stands in while a new link connects.
  const last = useLastKnown(spectator?.snapshot.state ? spectator : undefined);
  const [stale, setStale] = useState(last);
  if (!asked && stale !== last) setStale(last);

  const show = useCallback(
    async (on: boolean) => {
      setAsked(on ? { token: (await getLinks(gm)).spectator } : undefined);
      setDead(undefined);
    },
    [gm],
  );
  return [asked && last !== stale ? last : undefined, show] as const;
}
