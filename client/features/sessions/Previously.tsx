import { useLive, useTable, useTableMemory } from '../../table/index.ts';
import { lazyPart, Part } from '../../ui/index.ts';
import { useLastBreak } from './useLastBreak.ts';

const PreviouslyCard = lazyPart(async () => (await import('./PreviouslyCard.tsx')).PreviouslyCard);

/** By then the new session is well under way, and the hero needs the room. */
const ENTRIES_SHOWN_FOR = 100;

/** For whoever comes back: the session that was played last, until they put it away. */
export function Previously() {
  const { state, replay } = useTable();
  const live = useLive();
  const breakAt = useLastBreak()?.seq ?? 0;
  const [read, setRead] = useTableMemory('previously', { number: 0, breakAt: 0 });
  // Until the GM starts the new session, the last one is still the current one.
  const number = state.session.number - (breakAt > 0 ? 0 : 1);
  const isUnderWay = breakAt === 0 && live.seq - state.session.from > ENTRIES_SHOWN_FOR;
  if (replay || isUnderWay || number < 1 || (number === read.number && breakAt <= read.breakAt)) return null;
  return (
    <Part loading={null}>
      <PreviouslyCard key={number} number={number} onClose={() => setRead({ number, breakAt })} />
    </Part>
  );
}
