import { useCallback, useEffect, useRef, useState } from 'react';
import type { FeedEntry } from '../../../shared/game/client.ts';
import { withoutMarkup } from '../../../shared/markup.ts';
import { getLog, getNotes } from '../../connection/http.ts';
import { useReading, useSeat } from '../../table/index.ts';

export const PAGE = 30;

/** Keeps someone who is typing well under the server's limit on searches. */
const GAP_MS = 500;

/** The first answer comes at once, with whatever the newest entries hold. */
const WITHIN_MS = { first: 150, later: 600 };

interface Asked {
  words: string;
  before?: number;
}

interface Results extends Asked {
  /** The newest first. */
  entries: FeedEntry[];
  notes: { id: string; title: string; text: string }[];
  /** It is still going, and has got back to this entry. */
  reached?: number;
}

/** A page of what a search finds, which grows while the server works back through a long story. */
export function useResults(asked: Asked) {
  const { access } = useSeat();
  const [results, setResults] = useState<Results>();
  const wanted = useRef<Asked>(undefined);
  useEffect(() => {
    wanted.current = asked;
    return () => void (wanted.current = undefined);
  }, [asked]);

  const read = useCallback(
    async (now: Asked) => {
      const { words: q, before } = now;
      if (q === '') return;
      const [first, found] = await Promise.all([
        getLog(access, { q, before, limit: PAGE, within: WITHIN_MS.first }),
        before ? undefined : getNotes(access, q),
      ]);
      const notes = found?.notes.map((note) => ({ ...note, text: withoutMarkup(note.text) })) ?? [];
      let entries: FeedEntry[] = [];
      for (let page = first; ;) {
        const { reached } = page;
        entries = [...entries, ...page.entries.reverse()];
        setResults({ words: q, before, entries, notes, reached });
        if (!reached || wanted.current !== now) return;
        page = await getLog(access, {
          q,
          before: reached,
          limit: PAGE - entries.length,
          within: WITHIN_MS.later,
        });
      }
    },
    [access],
  );
  const { error } = useReading(asked, read, GAP_MS);
  return { results: asked.words === '' ? undefined : results, error };
}
