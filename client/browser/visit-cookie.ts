import type { VisitList } from '../../shared/engine/client.ts';
import { BASE } from './site.ts';
import { stored } from './stored.ts';
import { isSameLink, visits } from './visits.ts';

/** So many fit in a request, whatever their names. */
const VISITS_KEPT = 20;
const ANSWER_MS = 5000;

/** It goes when the browser clears the list. While it is here, the list is right and the cookie is its copy. */
const hasRecalled = stored('recalled', false);

async function post(route: string, body?: VisitList): Promise<Response> {
  const late = new AbortController();
  setTimeout(() => late.abort(), ANSWER_MS);
  const response = await fetch(new URL(`api/visits/${route}`, BASE), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ base: BASE, ...body }),
    signal: late.signal,
  });
  if (!response.ok) throw new Error(response.statusText);
  return response;
}

async function recall(): Promise<void> {
  if (hasRecalled.get()) return;
  const { visits: kept } = (await (await post('recall')).json()) as VisitList;
  const lost = kept.filter((visit) => !visits.get().some((each) => isSameLink(each, visit)));
  if (lost.length > 0) visits.set([...visits.get(), ...lost].sort((one, other) => other.at - one.at));
  hasRecalled.set(true);
}

async function keep(): Promise<void> {
  // Or a list that has been cleared would replace its only copy.
  await recall();
  const seats = visits.get().filter(({ role }) => role !== 'spectator');
  await post('keep', { visits: seats.slice(0, VISITS_KEPT) });
}

/** A failure is made good at the next change, or the next page. */
const ignore = () => undefined;

/**
 * Keeps a copy of this browser's seats in a cookie, which outlasts the storage that Safari clears after a week.
 * Resolves once any that were cleared are back.
 */
export function keepVisitsInCookie(): Promise<void> {
  const recalling = recall().catch(ignore);
  let last = recalling;
  const keepNext = () => void (last = last.then(keep).catch(ignore));
  visits.subscribe(keepNext);
  keepNext();
  return recalling;
}
