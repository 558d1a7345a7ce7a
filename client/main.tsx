// First, so that the components' own styles come after it.
import './ui/styles/index.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { IS_OVERLAY } from './browser/address.ts';
import { catchBack } from './browser/back.ts';
import { followTheme } from './browser/theme.ts';
import { guardUnsavedWork } from './browser/unsaved.ts';
import { keepVisitsInCookie } from './browser/visit-cookie.ts';
import { Boundary } from './ui/index.ts';
import { Reloading } from './ui/page/ErrorPages.tsx';

// zod loads later, if at all. Without this it probes `eval`, which the content security policy reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

// A page with no theme has no background, whatever else goes wrong on it.
if (!IS_OVERLAY) followTheme();
guardUnsavedWork();
catchBack();

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root.');

// The first screen depends on which seats this browser has.
void (IS_OVERLAY ? Promise.resolve() : keepVisitsInCookie()).then(() =>
  createRoot(root).render(
    <StrictMode>
      <Boundary fallback={() => <Reloading title="This page has lost its place" />}>
        <App />
      </Boundary>
    </StrictMode>,
  ),
);
