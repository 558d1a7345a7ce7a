import { createHash } from 'node:crypto';

/** Lets a game's page import the client library by its name. It is the one inline script that is allowed. */
export const IMPORT_MAP = JSON.stringify({ imports: { 'retcon-table/client': './retcon-table/client.js' } });

const allowing = (extra: Record<string, string[]>) => ({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      scriptSrc: ["'self'", `'sha256-${createHash('sha256').update(IMPORT_MAP).digest('base64')}'`],
      // A picture is fetched with a token, which an `img` cannot send.
      imgSrc: ["'self'", 'data:', 'blob:'],
      objectSrc: ["'none'"],
      baseUri: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
      ...extra,
    },
  },
  referrerPolicy: { policy: 'no-referrer' as const },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** Nothing here assumes TLS, since a table on a LAN has none. A proxy that has it can add HSTS. */
export const SECURITY_HEADERS = allowing({});

/** OBS applies a browser source's custom CSS by adding a style element to the page. The set-up page frames it. */
export const OVERLAY_HEADERS = allowing({
  styleSrc: ["'self'", "'unsafe-inline'"],
  frameAncestors: ["'self'"],
});
