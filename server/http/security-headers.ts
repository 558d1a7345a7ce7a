const allowing = (extra: Record<string, string[]>) => ({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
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

/** OBS applies a browser source's custom CSS by adding a style element to the page. */
export const OVERLAY_HEADERS = allowing({ styleSrc: ["'self'", "'unsafe-inline'"] });
