import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** A file that calls `vi.mock` needs modules of its own. */
const MOCKING = ['test/properties/history.test.ts'];

/** Files that take long, however short their text. */
const SLOW = /\/test\/(chaos|cluster|package|properties|stores)\/|new-rules/;

/** A clean clone has no timings to go by, and a slow file that starts last would finish alone. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId, project }: TestSpecification) =>
      project.config.isolate ? 0 : SLOW.test(moduleId) ? 1 : 2;
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  test: {
    projects: [
      // Loading the rules and the server takes longer than most files do to run, so files share their modules.
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: ['test/bench/**', ...MOCKING],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: MOCKING } },
    ],
    sequence: { sequencer: SlowFirst },
    // The default leaves a core free, which on two cores is half of them, and many tests mostly wait.
    maxWorkers: availableParallelism() + 2,
    // Tests start real processes and wait on conditions, so only a hang should reach these.
    testTimeout: 300_000 * Number(process.env.PROPERTY_RUNS ?? 1),
    hookTimeout: 60_000,
  },
});
