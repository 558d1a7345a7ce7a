import { useEffect } from 'react';
import { useObserved } from './observable.ts';
import { untilServerIsUp } from './site.ts';
import { stored } from './stored.ts';
import { unsavedWork } from './unsaved.ts';

/** So that a fault which a reload does not cure cannot spin the page. */
const RELOADS_APART_MS = 20_000;

const reloadedAt = stored('reloaded', 0, 'sessionStorage');

/** Loads the page anew, once nothing on it would be lost and its server is there to send it. */
export function useReloadWhenSafe(): void {
  const isSafe = useObserved(unsavedWork) === 0;
  useEffect(() => {
    if (!isSafe) return;
    const cancel = new AbortController();
    const wait = Math.min(RELOADS_APART_MS, reloadedAt.get() + RELOADS_APART_MS - Date.now());
    const timer = setTimeout(
      () => {
        void untilServerIsUp(cancel.signal).then(() => {
          if (cancel.signal.aborted) return;
          reloadedAt.set(Date.now());
          location.reload();
        });
      },
      Math.max(0, wait),
    );
    return () => {
      cancel.abort();
      clearTimeout(timer);
    };
  }, [isSafe]);
}
