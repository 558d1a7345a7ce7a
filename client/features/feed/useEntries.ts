import { useEffect, useState } from 'react';
import { isFullPage } from '../../../shared/engine/client.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { getLog, type Access, type FeedEntry } from '../../connection/index.ts';
import { useLive, useTable } from '../../table/index.ts';
import { useUnbroken } from './useUnbroken.ts';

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
  const { entries } = await getLog(past.access, {
    at: past.upTo,
    before: past.entries[0]?.seq,
    limit,
    count: 'story',
  });
  return { ...past, entries: [...entries, ...past.entries], hasOlder: isFullPage(entries, limit) };
}

/**
 * The entries as they stood at the moment on show. The connection's own serve, unless a replay goes back beyond
 * them or to before one of their corrections: then a page of the log does.
 */
export function useEntries(isReadingBack: boolean) {
  const { replay, connection, access } = useTable();
  const live = useLive();
  const [past, setPast] = useState<Past>();
  const upTo = replay?.seq ?? Infinity;
  const unbroken = useUnbroken(isReadingBack);
  const held = replay ? unbroken.filter(({ seq }) => seq <= upTo) : unbroken;
  const farBack =
    replay !== null && live.hasOlder && held.filter(({ bookkeeping }) => !bookkeeping).length < ENOUGH;
  const needsPast = farBack || held.some(({ rev }) => rev > upTo);

  // Words that are withdrawn, or a lost connection, leave the page of the past out of date.
  const withdrawals = live.entries.findLast(({ type, bookkeeping }) => type === 'Undo' && !bookkeeping)?.seq;
  useEffect(() => {
    if (!needsPast) return;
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
  }, [access, needsPast, upTo, withdrawals, live.status]);

  if (!needsPast) return { entries: held, hasOlder: live.hasOlder, loadOlder: connection.loadOlder };
  const page = past?.access === access ? past : undefined;
  const paged = page?.entries.filter(({ rev }) => rev <= upTo) ?? [];
  // Until this moment's page comes, the last one fills in, so that playing back does not flicker.
  const meanwhile = () =>
    held.flatMap((entry) => (entry.rev <= upTo ? entry : (paged.find(({ seq }) => seq === entry.seq) ?? [])));
  return {
    entries: farBack || page?.upTo === upTo ? paged : meanwhile(),
    hasOlder: page?.hasOlder ?? true,
    loadOlder: async (limit: number) => {
      if (!page) return;
      const longer = await extended(page, limit);
      setPast((current) => (current === page ? longer : current));
    },
  };
}
