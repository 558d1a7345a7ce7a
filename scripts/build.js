import { install } from './dependencies.js';
import { build } from './dist.js';
import { main } from './run.js';

await main(async () => {
  await install({ dev: true });
  await build();
});
