import { useState, useSyncExternalStore } from 'react';
import { useOwnHeroes } from '../../game/common/ownHeroes.ts';
import { useTable } from '../../table/index.ts';

export type Pane = 'map' | 'own' | 'party' | 'story';

/** The pane that a narrow window shows, and the `first`, which Back leads to. A new map comes to the front. */
export function usePane(opening?: Pane) {
  const { state, you, connection } = useTable();
  const hasMap = useSyncExternalStore(connection.subscribe, () =>
    Boolean(connection.getSnapshot().state?.map),
  );
  const hasHero = useOwnHeroes().length > 0;
  const usual = you.role === 'spectator' ? 'story' : 'own';
  // A replay that passes a map's making must not change the pane.
  const isMapFirst = hasMap && (you.role !== 'player' || hasHero);
  const first: Pane = isMapFirst && state.map ? 'map' : usual;
  const [chosen, choose] = useState(opening ?? first);
  const [wasMapFirst, setWasMapFirst] = useState(isMapFirst);
  if (wasMapFirst !== isMapFirst) {
    setWasMapFirst(isMapFirst);
    if (chosen === usual && isMapFirst) choose('map');
  }
  return { pane: chosen === 'map' && !state.map ? usual : chosen, first, choose };
}
