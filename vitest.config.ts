import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const PURE = ['test/{rules,history}/*.test.ts'];

export default defineConfig({
  test: {
    projects: [
      // These share their modules, since loading the rules takes longer than most of their files do to run.
      { extends: true, test: { name: 'rules', include: PURE, isolate: false } },
      {
        extends: true,
        test: { name: 'others', include: ['test/**/*.test.ts'], exclude: ['test/bench/**', ...PURE] },
      },
    ],
    // The default leaves a core free, which on two cores is half of them, and many tests mostly wait.
    maxWorkers: availableParallelism() + 1,
    // Tests start real processes and wait on conditions, so only a hang should reach these.
    testTimeout: 60_000 * Number(process.env.PROPERTY_RUNS ?? 1),
    hookTimeout: 60_000,
  },
});
