import { install, prepareSqlite } from './dependencies.js';
import { build } from './dist.js';
import { main, together } from './run.js';

await main(async () => {
  await install({ dev: true });
  await together(prepareSqlite(), build());
});
