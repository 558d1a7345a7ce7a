// First, so that the components' own styles come after it.
import './ui/styles/index.css';
import './ui/styles/first-fonts.css';
import { App } from './app/App.tsx';
import { findToken, HAS_TOKEN, IS_OVERLAY, TABLE_ID } from './browser/address.ts';
import { catchBack } from './browser/back.ts';
import { pageRoot } from './browser/root.ts';
import { followTheme } from './browser/theme.ts';
import { guardUnsavedWork } from './browser/unsaved.ts';
import { keepVisitsInCookie } from './browser/visit-cookie.ts';
import { linkOf } from './browser/visits.ts';
import { Boundary, startOpening } from './ui/index.ts';
import { Reloading } from './ui/page/ErrorPages.tsx';

// zod loads later, if at all. Without this it probes `eval`, which the content security policy reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

// The GM's screens come along with the table, and not after it. If they cannot, the page says so when it needs them.
if (TABLE_ID && linkOf(findToken() ?? '') === 'gm') import('./app/shell/GmShell.tsx').catch(() => undefined);

// A page with no theme has no background, whatever else goes wrong on it.
if (!IS_OVERLAY) followTheme();
guardUnsavedWork();
catchBack();

const recalling = IS_OVERLAY ? undefined : keepVisitsInCookie();
// With no seat in the link, the first screen depends on which seats this browser has.
void Promise.resolve(HAS_TOKEN || recalling).then(() => {
  startOpening('page');
  pageRoot().render(
    <Boundary fallback={() => <Reloading title="This page has lost its place" />}>
      <App />
    </Boundary>,
  );
});
