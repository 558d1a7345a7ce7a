import { resolve } from 'node:path';
import { install, prepareSqlite } from './dependencies.js';
import { build, isBuilt, PROGRAM } from './dist.js';
import { providePrograms } from './programs.js';
import { Failure, main, run, tool, typeCheck } from './run.js';

/** Waits for every step, and returns what failed. */
const failuresOf = async (...steps) =>
  (await Promise.allSettled(steps)).flatMap(({ reason }) => reason?.message ?? []);

await main(async () => {
  await install({ dev: true });

  // Optimizing SQLite takes over a minute, and is worth it only in a checkout that will be kept.
  if (process.env.CI) process.env.CFLAGS ??= '-O0';

  // Nothing waits for these, so they use the time that the tests spend waiting.
  const background = { background: true };
  const checks = failuresOf(
    run('ESLint', tool('eslint', 'eslint', '.'), background),
    run('Type check', typeCheck(), background),
    run('Format check', tool('prettier', 'prettier', '--check', '.'), background),
  );

  const failures = await failuresOf(prepareSqlite(), isBuilt() || build(), providePrograms());
  if (failures.length === 0) {
    // Only here is the build known to be fresh. Vitest by itself starts servers from the source.
    process.env.BUILT_PROGRAM = resolve(PROGRAM);
    // One at a time, since each starts servers and uses every core.
    for (const [title, command] of [
      ['Vitest', tool('vitest', 'vitest', 'run')],
      ['Playwright', tool('@playwright/test', 'playwright', 'test')],
    ])
      failures.push(...(await failuresOf(run(title, command, { live: true }))));
  }
  failures.push(...(await checks));
  if (failures.length > 0) throw new Failure(failures.join('\n'));
});
