import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

const SERVER = 'http://127.0.0.1:4000';

/** Chromium 103 is OBS 30's, for the overlay. `test/browser/oldest.spec.ts` checks what a compiler cannot lower. */
export const OLDEST_BROWSERS = ['chrome103', 'firefox115', 'safari16.4', 'ios16.4'];

/** The server sends these as they are, so it never compresses an asset while a table is playing. */
const gzipAssets: Plugin = {
  name: 'gzip-assets',
  writeBundle({ dir = '' }) {
    const assets = join(dir, 'assets');
    for (const name of readdirSync(assets).filter((each) => /\.(js|css)$/.test(each))) {
      writeFileSync(join(assets, `${name}.gz`), gzipSync(readFileSync(join(assets, name)), { level: 9 }));
    }
  },
};

/** In production the server points the base at the root from each route. Here the root is `/`. */
const baseAtRoot: Plugin = {
  name: 'base-at-root',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace('<base href="./" />', '<base href="/" />'),
};

export default defineConfig({
  root: 'client',
  base: './',
  plugins: [react(), gzipAssets, baseAtRoot],
  // Nothing is inlined, since the content security policy allows no data: fonts.
  build: { outDir: '../dist/web', emptyOutDir: true, assetsInlineLimit: 0, target: OLDEST_BROWSERS },
  server: { proxy: { '/api': SERVER, '/ws': { target: SERVER, ws: true } } },
});
