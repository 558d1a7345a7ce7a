import { useEffect, useState } from 'react';
import { LIMITS } from '../../shared/protocol/limits.ts';
import { getLog, type Access, type FeedEntry } from '../connection/index.ts';
import { useTable } from '../table/context.ts';

/** Fewer than this before a replay's point, and the page before it is fetched. */
const ENOUGH = 20;
const SCRUB_MS = 150;

interface Past {
  access: Access;
  upTo: number;
  entries: FeedEntry[];
  hasOlder: boolean;
}

async function extended(past: Omit<Past, 'hasOlder'>, limit: number): Promise<Past> {
  const { entries } = await getLog(past.access, { before: past.entries[0]?.seq ?? past.upTo + 1, limit });
  return { ...past, entries: [...entries, ...past.entries], hasOlder: entries.length === limit };
}

/** The entries up to the moment on show: the connection's own or, for a replay far back, a page of the log. */
export function useEntries() {
  const { live, replay, connection, access } = useTable();
  const [past, setPast] = useState<Past>();
  const upTo = replay?.seq ?? Infinity;
  const held = replay ? live.entries.filter(({ seq }) => seq <= upTo) : live.entries;
  const farBack = replay !== null && live.hasOlder && held.length < ENOUGH;

  useEffect(() => {
    if (!farBack) return;
    let wanted = true;
    const timer = setTimeout(() => {
      const blank = { access, upTo, entries: [] };
      void extended(blank, LIMITS.entriesPerWelcome)
        // "Earlier entries" then asks again, and says what is wrong.
        .catch(() => ({ ...blank, hasOlder: true }))
        .then((page) => {
          if (wanted) setPast(page);
        });
    }, SCRUB_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [access, farBack, upTo]);

  if (!farBack) return { entries: held, hasOlder: live.hasOlder, loadOlder: connection.loadOlder };
  const page = past?.access === access ? past : undefined;
  return {
    entries: page?.entries.filter(({ seq }) => seq <= upTo) ?? [],
    hasOlder: page?.hasOlder ?? true,
    loadOlder: async (limit: number) => {
      if (!page) return;
      const longer = await extended(page, limit);
      setPast((current) => (current === page ? longer : current));
    },
  };
}
