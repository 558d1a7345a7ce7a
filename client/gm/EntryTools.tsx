import { use } from 'react';
import type { FeedEntry } from '../connection/index.ts';
import { IconButton } from '../ui/Button.tsx';
import { AskContext, type Asking } from './corrections/asking.ts';

const ICONS = { Undo: 'undo', Redo: 'redo', Amend: 'pencil' } as const;

export function EntryTools({ entry }: { entry: FeedEntry }) {
  const ask = use(AskContext);
  const { seq, kind, undone, dropped } = entry;
  if (!ask || (kind !== 'game' && kind !== 'talk')) return null;
  // A dropped entry was not the GM's choice: it can be amended to fit, or struck out for good.
  const standing = !undone || dropped;

  const tool = (type: Asking['type']) => (
    <IconButton small icon={ICONS[type]} label={`${type} #${seq}`} onClick={() => ask({ type, entry })} />
  );

  return (
    <>
      {standing && kind === 'game' && entry.type !== 'EndCombat' && tool('Amend')}
      {tool(standing ? 'Undo' : 'Redo')}
    </>
  );
}
