/** The server points the page's base at Retcon's root, under whatever path a proxy serves it. */
export const ROOT = new URL('.', document.baseURI);

export const tableLink = (tableId: string, token: string) => new URL(`t/${tableId}#${token}`, ROOT).href;

export const overlayLink = (tableId: string, token: string) =>
  new URL(`t/${tableId}/overlay#${token}`, ROOT).href;

/** A link to this address works on this computer alone. */
export const IS_LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(
  ROOT.hostname,
);
