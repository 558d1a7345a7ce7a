// The types, and the tests that need no service, browser or build.
import { availableParallelism } from 'node:os';
import { install } from './dependencies.js';
import { main, run, together, tool, typeCheck } from './run.js';

const PURE = ['rules', 'history', 'properties', 'golden/decisions', 'client', 'docs', 'layout'];

await main(async () => {
  await install({ dev: true });
  // Only the properties' fixed seeds, so that each run does the same work.
  process.env.PROPERTY_RUNS ??= '0';
  // None of these waits, and each further worker would load and warm up the rules again.
  const workers = `--maxWorkers=${availableParallelism()}`;
  const files = [...PURE.map((folder) => `test/${folder}`), '--exclude=test/properties/socket.test.ts'];
  await together(
    run('Type check', typeCheck('--incremental')),
    run('Vitest', tool('vitest', 'vitest', 'run', workers, ...files), { live: true }),
  );
});
