import { availableParallelism } from 'node:os';
import { install, prepareSqlite } from './dependencies.js';
import { build, isBuilt } from './dist.js';
import { providePrograms } from './programs.js';
import { Failure, main, run, tool } from './run.js';

/** Runs every step, `lanes` at a time, and returns what failed. */
async function runAll(steps, lanes) {
  const failures = [];
  const waiting = steps.values();
  const lane = async () => {
    for (const step of waiting) await step().catch((error) => failures.push(error.message));
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  return failures;
}

await main(async () => {
  await install({ dev: true });

  let runnable = true;
  const needed = (step) => () =>
    step().catch((error) => {
      runnable = false;
      throw error;
    });
  // Longest first: on two cores, the rest fit beside SQLite's compiling.
  const checks = runAll(
    [
      needed(prepareSqlite),
      needed(async () => isBuilt() || build()),
      () => run('ESLint', tool('eslint', 'eslint', '.')),
      () => run('Type check', tool('typescript', 'tsc')),
      () => run('Format check', tool('prettier', 'prettier', '--check', '.')),
    ],
    availableParallelism(),
  );
  const failures = [...(await runAll([needed(providePrograms)], 1)), ...(await checks)];

  // One at a time, since each starts servers and uses every core.
  const suites = [
    () => run('Vitest', tool('vitest', 'vitest', 'run'), { live: true }),
    () => run('Playwright', tool('@playwright/test', 'playwright', 'test'), { live: true }),
  ];
  if (runnable) failures.push(...(await runAll(suites, 1)));
  if (failures.length > 0) throw new Failure(failures.join('\n'));
});
