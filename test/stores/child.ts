// A store in a process of its own, for tests to kill. It prints each seq as soon as it is acknowledged.
import { setTimeout as sleep } from 'node:timers/promises';
import { openStore, type StoreUse } from '../../server/open-store.ts';
import type { RuleSet } from '../../shared/engine/model/rule-set.ts';

const store = await openStore({
  ...(JSON.parse(process.argv[2] ?? '') as StoreUse),
  game: { name: 'retcon' } as RuleSet,
});
const entry = (seq: number) => ({ seq, id: `e${seq}`, json: '{}', commandKey: `k${seq}` });
await store.create('played', 'secret', [[entry(1)]]);

async function* playInsideAnImport() {
  yield [entry(1), entry(2)];
  for (let seq = 2; seq < 100_000; seq++) {
    await store.append('played', entry(seq - 1), [entry(seq)]);
    console.log(`${seq}`);
    await sleep(2);
  }
}
await store.create('unfinished', 'secret', playInsideAnImport());
await store.close();
