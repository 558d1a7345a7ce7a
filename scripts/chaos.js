import { install, prepareSqlite } from './dependencies.js';
import { build, isBuilt } from './dist.js';
import { providePrograms } from './programs.js';
import { main, run, together, tool } from './run.js';

await main(async () => {
  await together(providePrograms(), install({ dev: true }));
  await together(prepareSqlite(), isBuilt() || build());
  await run('Chaos', tool('tsx', 'tsx', 'test/chaos/main.ts', ...process.argv.slice(2)), { live: true });
});
