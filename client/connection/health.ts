import { urlUnder } from './links.ts';

/**
 * Asks the server whether it is there. A proxy answers 502 or the like for one that is down, and may hide this route.
 * Silence proves little: the request may have gone into a kept-alive connection that is dead.
 */
export async function checkServer(base: string, waitMs: number): Promise<'up' | 'down' | 'silent'> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), waitMs);
  try {
    return (await fetch(urlUnder(base, 'healthz'), { signal: giveUp.signal })).status < 500 ? 'up' : 'down';
  } catch {
    return giveUp.signal.aborted ? 'silent' : 'down';
  } finally {
    clearTimeout(timer);
  }
}
