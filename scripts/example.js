import { prepareToServe } from './dist.js';
import { main } from './run.js';

await main(async () => {
  await prepareToServe();
  await import('../examples/buried-gold/server.js');
});
