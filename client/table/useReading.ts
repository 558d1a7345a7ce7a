import { useEffect, useState } from 'react';

const RETRY_MS = 1500;

/**
 * Reads from the server whenever `key` changes: one request at a time, `gapMs` apart, skipping to the latest key.
 * The last value stays until the next one comes, and a failure is tried again. `read` must keep its identity.
 */
export function useReading<Key, Value>(key: Key, read: (key: Key) => Promise<Value>, gapMs: number) {
  const [asked, setAsked] = useState({ key });
  const [rested, setRested] = useState<typeof asked>();
  const [answer, setAnswer] = useState<{ value?: Value; error?: string }>({});
  if (rested === asked && (asked.key !== key || answer.error)) setAsked({ key });

  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    const rest = (ms: number) => (timer = window.setTimeout(() => setRested(asked), ms));
    read(asked.key).then(
      (value) => {
        if (!wanted) return;
        setAnswer({ value });
        rest(gapMs);
      },
      (error: unknown) => {
        if (!wanted) return;
        setAnswer(({ value }) => ({ value, error: (error as Error).message }));
        rest(RETRY_MS);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked, read, gapMs]);

  return answer;
}
