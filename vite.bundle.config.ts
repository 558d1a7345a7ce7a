import { defineConfig } from 'vite';

/** `retcon-table/client` as one module, which the server gives to pages that have no bundler. */
export default defineConfig({
  // A library's build leaves this to a later bundler, and Immer reads it.
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: 'dist/bundle',
    lib: { entry: 'client/connection/index.ts', formats: ['es'], fileName: 'client' },
  },
});
