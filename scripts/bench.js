import { install, isInstalled, prepareSqlite } from './dependencies.js';
import { build, isBuilt } from './dist.js';
import { findProgram } from './programs.js';
import { main, npm, run, together, tool } from './run.js';

const BENCH = 'test/bench';

await main(async () => {
  await install({ dev: true });
  if (!isInstalled({ dev: true, root: BENCH })) {
    await run('Installing the peers', npm('ci', '--prefix', BENCH, '--ignore-scripts'));
  }
  await together(
    isBuilt() || build(),
    prepareSqlite(),
    // Compiled, so that no TypeScript loader counts towards a peer's CPU or memory.
    run('Building the benchmark', tool('typescript', 'tsc', '-p', BENCH)),
  );
  process.env.CHROMIUM = findProgram('CHROMIUM') ?? '';
  const program = `${BENCH}/dist/${BENCH}/main.js`;
  await run('The benchmark', [process.execPath, program, ...process.argv.slice(2)], { live: true });
});
