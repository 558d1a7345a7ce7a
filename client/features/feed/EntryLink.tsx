import { use } from 'react';
import { toEntry } from '../../browser/address.ts';
import { StoryMovesContext } from '../../table/index.ts';
import './EntryLink.css';

/** An entry's number, which opens the story there. Its address holds no token. */
export function EntryLink({ seq }: { seq: number }) {
  const moves = use(StoryMovesContext);
  if (!moves) return <span>#{seq}</span>;
  return (
    <a
      className="entry-link"
      href={toEntry(location.pathname + location.search, seq)}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        moves.jumpTo(seq);
      }}
    >
      #{seq}
    </a>
  );
}
