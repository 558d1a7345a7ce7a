import { defineConfig } from 'vite';

/** `retcon-table/client` as one module, which the server gives to pages that have no bundler. */
export default defineConfig({
  build: {
    outDir: 'dist/bundle',
    lib: { entry: 'client/connection/index.ts', formats: ['es'], fileName: 'client' },
  },
});
