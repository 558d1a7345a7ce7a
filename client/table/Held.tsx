import {
  memo,
  use,
  useCallback,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type ReactNode,
} from 'react';
import type { CharacterView, Snapshot, TableView } from '../connection/index.ts';
import { FreshContext } from '../ui/index.ts';
import { LiveContext, TableContext, useLive, useSeat, useSteady, useTable, type Table } from './context.ts';
import { useKindOf } from './StandIn.tsx';

interface HeldProps {
  /** Its children are drawn again only when one of these is another value. With none, they always are. */
  until: unknown[] | undefined;
  children: ReactNode;
}

const Contents = memo(
  ({ table, live, children }: HeldProps & { table: Table; live: Snapshot }) => (
    <TableContext value={table}>
      <LiveContext value={live}>{children}</LiveContext>
    </TableContext>
  ),
  ({ until: before }, { until }) =>
    until !== undefined && until.length === before?.length && until.every((each, i) => each === before[i]),
);

/** Spares a part of the page the entries that do not concern it. It goes on seeing the table as it last was. */
function Held({ until, children }: HeldProps) {
  const [table, live, keepOuterFresh] = [useTable(), useLive(), use(FreshContext)];
  const [users, setUsers] = useState(0);
  const keepFresh = useCallback(() => {
    const release = keepOuterFresh?.();
    setUsers((count) => count + 1);
    return () => {
      release?.();
      setUsers((count) => count - 1);
    };
  }, [keepOuterFresh]);
  return (
    <FreshContext value={keepFresh}>
      <Contents {...{ table, live, children }} until={users > 0 ? undefined : until} />
    </FreshContext>
  );
}

/** All that a row or a tile tells of a character, besides what is steady. */
function factsOf({ turn, effects, characters }: TableView, character: CharacterView): unknown[] {
  const { id, carrier } = character;
  const own = Object.values(effects).filter(({ casterId, on }) => casterId === id || on.includes(id));
  return [
    character,
    carrier && characters[carrier.id],
    turn?.initiative[id],
    turn?.acting.includes(id) && turn,
    ...own,
  ];
}

/** One of a long list. It is drawn again when the table changes for its `members`, or one of `also` changes. */
export function HeldRow(props: { members: readonly CharacterView[]; also: unknown[]; children: ReactNode }) {
  const { state } = useTable();
  const { hidden, seats, settings, homemade, map, turn } = state;
  const common: unknown[] = [
    useSeat(),
    useSteady().cast,
    hidden,
    seats,
    settings,
    homemade,
    map,
    turn === null,
  ];
  // A kind of character with parts of its own may read anything.
  if (props.members.some(useKindOf())) common.push(state);
  const until = [...common, ...props.also, ...props.members.flatMap((each) => factsOf(state, each))];
  return <Held until={until}>{props.children}</Held>;
}

/** A box that the styles may hide. It is empty until it first shows, and is left as it is while it does not. */
export function WhileShown({
  as: Box,
  children,
  ...props
}: ComponentProps<'div'> & { as: 'div' | 'section' }) {
  const box = useRef<HTMLDivElement>(null);
  const [isShown, setShown] = useState<boolean>();
  useLayoutEffect(() => {
    // It is told before the frame is painted, so nothing out of date is ever seen.
    const observer = new ResizeObserver(([change]) => setShown(Boolean(change?.contentRect.width)));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const [wasShown, setWasShown] = useState(false);
  if (isShown && !wasShown) setWasShown(true);
  return (
    <Box ref={box} {...props}>
      {wasShown && <Held until={isShown ? undefined : []}>{children}</Held>}
    </Box>
  );
}
