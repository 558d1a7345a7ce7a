import { useEffect, useRef, useState } from 'react';
import { untilServerIsUp } from '../browser/site.ts';
import { ApiError } from '../connection/index.ts';

const SERVER_BACK = new Error('That did not go through, but the server is back. Try again.');

/**
 * Work that a press starts, such as an HTTP request: one at a time, with its failure kept for showing.
 * Work that is done within `graceMs` is never shown as pending, since showing that would hold up its result.
 */
export function useTask(graceMs?: number) {
  const running = useRef(false);
  const [pending, setPending] = useState(false);
  const [failure, setFailure] = useState<Error>();

  useEffect(() => {
    if (!(failure instanceof ApiError && failure.isUnreachable)) return;
    const cancel = new AbortController();
    void untilServerIsUp(cancel.signal).then(() => {
      if (!cancel.signal.aborted) setFailure(SERVER_BACK);
    });
    return () => cancel.abort();
  }, [failure]);

  /** Resolves to nothing if the work failed, or if other work was still running. */
  async function run<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    if (running.current) return undefined;
    running.current = true;
    const grace = graceMs === undefined ? undefined : setTimeout(() => setPending(true), graceMs);
    if (grace === undefined) setPending(true);
    setFailure(undefined);
    try {
      return await work();
    } catch (error) {
      setFailure(error as Error);
      return undefined;
    } finally {
      running.current = false;
      clearTimeout(grace);
      setPending(false);
    }
  }

  return { run, pending, refusal: failure?.message, dismiss: () => setFailure(undefined) };
}
