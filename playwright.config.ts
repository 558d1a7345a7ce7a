import { defineConfig } from '@playwright/test';
import { findProgram } from './scripts/programs.js';
import { LAN_HOST } from './test/browser/support/devices.ts';

const chromium = findProgram('CHROMIUM');
if (!chromium) throw new Error('Chromium is not on PATH. Set CHROMIUM to its path, or run `npm test`.');

const FEATURES_OFF = [
  // Every window would load its address bar's pop-ups as pages, and start a spare renderer.
  // That is most of the cost of opening one, and each visit opens one.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Chromium heeds only the last such list, so this one repeats Playwright's own.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
  'msEdgeUpdateLaunchServicesPreferredVersion',
  'msForceBrowserSignIn',
];

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 3,
  forbidOnly: true,
  reporter: 'list',
  // Tests wait on conditions, so only a hang should reach these.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    locale: 'en-US',
    launchOptions: {
      executablePath: chromium,
      args: [
        `--disable-features=${FEATURES_OFF.join()}`,
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--no-proxy-server',
        `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
      ],
    },
  },
});
