export const LAPTOP = { viewport: { width: 1280, height: 800 } };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Chromium is told that this is loopback, yet it is no secure origin: just like a host on a LAN. */
export const LAN_HOST = 'table.test';
