import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import subsetFont from 'subset-font';
import { defineConfig, type Plugin } from 'vite';

const SERVER = 'http://127.0.0.1:4000';

/** Chromium 103 is OBS 30's, for the overlay. `test/browser/oldest.spec.ts` checks what a compiler cannot lower. */
export const OLDEST_BROWSERS = ['chrome103', 'firefox115', 'safari16.4', 'ios16.4'];

/** The screens are written to React's interface, and run on Preact, which is a sixth of the size. */
export const ON_PREACT = {
  alias: {
    'react/jsx-dev-runtime': 'preact/compat/jsx-dev-runtime',
    'react/jsx-runtime': 'preact/compat/jsx-runtime',
    'react-dom/client': 'preact/compat/client',
    'react-dom': 'preact/compat',
    react: 'preact/compat',
  },
};

/** The server sends these as they are, so it never compresses an asset while a table is playing. */
const compressAssets: Plugin = {
  name: 'compress-assets',
  async writeBundle({ dir = '' }) {
    const files = (await readdir(join(dir, 'assets'))).filter((name) => /\.(js|css)$/.test(name));
    const compress = async (name: string) => {
      const path = join(dir, 'assets', name);
      const bytes = await readFile(path);
      await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
      await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
    };
    await Promise.all(files.map(compress));
  },
};

const FONTS = {
  bitter: '@fontsource-variable/bitter/files/bitter-latin-wght-normal',
  'public-sans': '@fontsource-variable/public-sans/files/public-sans-latin-wght-normal',
  'alfa-slab-one': '@fontsource/alfa-slab-one/files/alfa-slab-one-latin-400-normal',
};
const CUT_FONTS = resolve('node_modules/.cache/first-fonts');

/** As `first-fonts.css` has them. */
const FIRST_CHARACTERS = String.fromCodePoint(...Array(0x2213).keys()).replace(
  /[^ -~\xa0·×\u2013-\u2026\u2212]/g,
  '',
);

/** Cuts the fonts down to the commonest characters, and to the weights and features that the styles ask for. */
const firstFonts: Plugin = {
  name: 'first-fonts',
  config: () => ({ resolve: { alias: { 'first-fonts': CUT_FONTS } } }),
  async buildStart() {
    await mkdir(CUT_FONTS, { recursive: true });
    for (const [name, file] of Object.entries(FONTS)) {
      const font = await subsetFont(await readFile(`node_modules/${file}.woff2`), FIRST_CHARACTERS, {
        targetFormat: 'woff2',
        noHinting: true,
        keepFeatures: ['kern', 'liga', 'lnum', 'tnum'],
        variationAxes: file.includes('wght') ? { wght: { min: 400, max: 800 } } : undefined,
      });
      await writeFile(join(CUT_FONTS, `${name}.woff2`), font);
    }
  },
};

/** `main.ts` would ask for the rest of the page only once it had come itself. */
const preloadStart: Plugin = {
  name: 'preload-start',
  transformIndexHtml(_, { bundle = {} }) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const start = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith('client/start.tsx')));
    const needed = chunks.filter((each) => each === start || start?.imports.includes(each.fileName));
    const link = (file: string, attrs: object) => ({
      tag: 'link',
      attrs: { ...attrs, crossorigin: true, href: `./${file}` },
      injectTo: 'head' as const,
    });
    return needed
      .filter(({ isEntry }) => !isEntry)
      .flatMap(({ fileName, viteMetadata }) => [
        link(fileName, { rel: 'modulepreload' }),
        ...[...(viteMetadata?.importedCss ?? [])].map((file) => link(file, { rel: 'preload', as: 'style' })),
      ]);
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
  resolve: ON_PREACT,
  plugins: [firstFonts, preloadStart, compressAssets, baseAtRoot],
  // Nothing is inlined, since the content security policy allows no data: fonts.
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    target: OLDEST_BROWSERS,
  },
  server: { proxy: { '/api': SERVER, '/ws': { target: SERVER, ws: true } } },
});
