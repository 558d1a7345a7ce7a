import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/bench/**'],
    // Tests start real processes and wait on conditions, so only a hang should reach these.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
