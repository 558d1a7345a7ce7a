import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Files that take long, however short their text. */
const SLOW = /\/test\/(chaos|cluster|package|properties|stores)\/|new-rules/;

/** A clean clone has no timings to go by, and a slow file that starts last would finish alone. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => (SLOW.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/bench/**'],
    setupFiles: ['test/support/freeze-state.ts'],
    // Loading the rules and the server takes longer than most files do to run, so files share their modules.
    isolate: false,
    // Random play makes much garbage, and spends less time collecting it with more room for new objects.
    execArgv: ['--max-semi-space-size=64'],
    sequence: { sequencer: SlowFirst },
    // The default leaves a core free, which on two cores is half of them, and many tests mostly wait.
    maxWorkers: availableParallelism() + 2,
    // Tests start real processes and wait on conditions, so only a hang should reach these.
    testTimeout: 300_000 * Math.max(1, Number(process.env.PROPERTY_RUNS ?? 1)),
    hookTimeout: 60_000,
  },
});
