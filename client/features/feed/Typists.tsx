import { useEffect, useState } from 'react';
import { listed } from '../../../shared/english.ts';
import { useTable } from '../../table/index.ts';

/** Long enough to bridge a pause for thought. */
const SHOWN_MS = 3000;
const MOST_NAMED = 3;

/** Who has typed just now, and has not spoken since: seats' ids, and "gm". */
function useTypists(): string[] {
  const { connection } = useTable();
  const [typists, setTypists] = useState<string[]>([]);
  useEffect(() => {
    const timers = new Map<string, number>();
    function forget(id: string) {
      clearTimeout(timers.get(id));
      if (timers.delete(id)) setTypists([...timers.keys()]);
    }
    const stop = connection.onSignal(({ from, signal }) => {
      if (signal.type !== 'Typing') return;
      clearTimeout(timers.get(from));
      timers.set(
        from,
        window.setTimeout(() => forget(from), SHOWN_MS),
      );
      setTypists([...timers.keys()]);
    });
    let latest = connection.getSnapshot().entries.at(-1)?.seq;
    const stopReading = connection.subscribe(() => {
      const { entries, state } = connection.getSnapshot();
      const { seq, speech } = entries.at(-1) ?? {};
      const speaker = seq === latest ? undefined : (speech?.voicedBy ?? speech?.from);
      latest = seq;
      // The story gives a name, and no seat can be called GM.
      for (const id of timers.keys()) if (speaker === (state?.seats[id]?.name ?? 'GM')) forget(id);
    });
    return () => {
      stopReading();
      stop();
      [...timers.keys()].forEach(forget);
    };
  }, [connection]);
  return typists;
}

/** It is no live region, so a screen reader reads it only when asked. */
export function Typists() {
  const { state, you } = useTable();
  const own = you.role === 'player' ? you.seatId : you.role;
  const names = useTypists()
    .filter((id) => id !== own)
    .flatMap((id) => (id === 'gm' ? 'The GM' : (state.seats[id]?.name ?? [])));
  if (names.length === 0) return null;
  return (
    <p className="typists">
      {names.length > MOST_NAMED ? 'Several people' : listed(names)} {names.length > 1 ? 'are' : 'is'} typing…
    </p>
  );
}
