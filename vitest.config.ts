import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/bench/**'],
    // The default leaves a core free, which on two cores is half of them, and many tests mostly wait.
    maxWorkers: availableParallelism() + 1,
    // Tests start real processes and wait on conditions, so only a hang should reach these.
    testTimeout: 60_000 * Number(process.env.PROPERTY_RUNS ?? 1),
    hookTimeout: 60_000,
  },
});
