import { useState } from 'react';
import { useLive, useTable } from '../../table/index.ts';

/** Those who are ticked on the desk. A tick goes when its character dies or is removed, and when the scene ends. */
export function useSelection() {
  const { connection, canAct } = useTable();
  const live = useLive();
  const standingOf = (id: string, state = live.state) => {
    const character = state?.characters[id];
    return character && `${state.scene} ${String(character.dead)}`;
  };
  const [ticks, setTicks] = useState<{ id: string; standing?: string }[]>([]);
  const kept = ticks.filter(({ id, standing }) => standing !== undefined && standing === standingOf(id));
  if (kept.length < ticks.length) setTicks(kept);

  // A dialog may call this long after it was opened, for characters whom it has just made.
  const select = (ids: string[]) =>
    setTicks(ids.map((id) => ({ id, standing: standingOf(id, connection.getSnapshot().state) })));
  return [canAct ? kept.map(({ id }) => id) : [], select] as const;
}
