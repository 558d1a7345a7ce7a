import { checkServer } from '../connection/health.ts';

/** This page is a saved session, which has no server and holds all its own code. */
const IS_SAVED = import.meta.env.MODE === 'saved';

/** The server points the page's base at Retcon's root, under whatever path a proxy serves it. */
export const BASE = IS_SAVED ? 'file:///' : new URL('.', document.baseURI).href;

/** A link to this address works on this computer alone. */
export const IS_LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(
  location.hostname,
);

/** The same for the network that this computer is on. */
export const IS_HOME_NETWORK = /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|.+\.local)$/.test(
  location.hostname,
);

const RETRY_MS = 1500;
const ANSWER_MS = 10_000;

/** Resolves once this page's server answers, however long that takes. */
export async function untilServerIsUp(signal?: AbortSignal): Promise<void> {
  while (!IS_SAVED && (await checkServer(BASE, ANSWER_MS)) !== 'up' && !signal?.aborted)
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}
