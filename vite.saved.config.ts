import { createHash } from 'node:crypto';
import { defineConfig, type Plugin } from 'vite';
import { OLDEST_BROWSERS, ON_PREACT } from './vite.config.ts';

/** Parts that are fetched when someone first acts, which no one can in a saved file. */
const NEVER_SHOWN = /(Form|Picker|Builder|PortraitDialog|MoveTo)\.tsx$/;

/** Writes one page that holds its script, styles and fonts, and whose policy lets it ask the network for nothing. */
const onePage: Plugin = {
  name: 'one-page',
  enforce: 'post',
  // After Vite has finished the script's dynamic imports.
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      let [script, style] = ['', ''];
      for (const [name, file] of Object.entries(bundle)) {
        if (file.type === 'chunk') script = file.code.replace(/<(?=\/script|!--)/gi, '\\x3C');
        else if (name.endsWith('.css')) style = String(file.source);
        delete bundle[name];
      }
      const hash = createHash('sha256').update(script).digest('base64');
      const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; font-src data:; img-src data: blob:`;
      const source = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Retcon</title>
<style>${style}</style>
<div id="root"></div>
<noscript>This is a saved session of Retcon. It needs JavaScript, so open it in a browser.</noscript>
<script type="module">${script}</script>
`;
      this.emitFile({ type: 'asset', fileName: 'index.html', source });
    },
  },
};

/** The page that plays a saved session. `client/features/sessions/saved-file.ts` adds the session to it. */
export default defineConfig({
  mode: 'saved',
  resolve: ON_PREACT,
  plugins: [
    onePage,
    {
      name: 'leave-out',
      enforce: 'pre',
      resolveId: (path, _, { kind }) =>
        kind === 'dynamic-import' && NEVER_SHOWN.test(path) ? { id: path, external: true } : null,
    },
  ],
  css: {
    postcss: {
      plugins: [
        {
          // Other alphabets fall back on the reader's own fonts, and every browser reads WOFF2.
          postcssPlugin: 'latin-only',
          Once(root) {
            root.walkAtRules('font-face', (rule) => {
              if (/-(cyrillic|vietnamese|latin-ext)-/.test(rule.toString())) rule.remove();
              rule.walkDecls(
                'src',
                (src) => void (src.value = src.value.replace(/,\s*url\([^)]*\) format\('woff'\)/, '')),
              );
            });
          },
        },
      ],
    },
  },
  build: {
    outDir: 'dist/saved',
    target: OLDEST_BROWSERS,
    assetsInlineLimit: Infinity,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: { input: 'client/app/saved/main.tsx', output: { codeSplitting: false } },
  },
});
