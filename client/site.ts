/** The server points the page's base at Retcon's root, under whatever path a proxy serves it. */
export const BASE = new URL('.', document.baseURI).href;

/** A link to this address works on this computer alone. */
export const IS_LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(
  location.hostname,
);
