import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install, prepareSqlite } from './dependencies.js';
import { build, isBuilt, PROGRAM } from './dist.js';
import { main, together } from './run.js';

await main(async () => {
  const built = isBuilt();
  await install({ dev: !built });
  await together(built || build(), prepareSqlite());
  // In this process, so that signals reach the server itself.
  process.argv.splice(1, 1, resolve(PROGRAM), 'serve');
  await import(pathToFileURL(PROGRAM).href);
});
