import { useTable } from '../table/context.ts';
import { useTableMemory } from '../table/useTableMemory.ts';
import { lazyPart, Part } from '../ui/Part.tsx';
import { useLastBreak } from './useLastBreak.ts';

const PreviouslyCard = lazyPart(async () => (await import('./PreviouslyCard.tsx')).PreviouslyCard);

/** For whoever comes back: the session that was played last, until they put it away. */
export function Previously() {
  const { state, replay } = useTable();
  const breakAt = useLastBreak()?.seq ?? 0;
  const [read, setRead] = useTableMemory('previously', { number: 0, breakAt: 0 });
  // Until the GM starts the new session, the last one is still the current one.
  const number = state.session.number - (breakAt > 0 ? 0 : 1);
  if (replay || number < 1 || (number === read.number && breakAt <= read.breakAt)) return null;
  return (
    <Part loading={null}>
      <PreviouslyCard key={number} number={number} onClose={() => setRead({ number, breakAt })} />
    </Part>
  );
}
