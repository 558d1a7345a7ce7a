import { randomInt } from 'node:crypto';
import { rmSync } from 'node:fs';
import { Command, Option } from 'commander';
import type { Counts } from './ledger.ts';
import { ChaosRun, FULL, SHORT } from './run.ts';
import { copyWithout, type Piece, PIECES } from './sabotage.ts';
import { type StoreName, STORES } from './site.ts';

const PROBLEMS_SHOWN = 10;

const { store, seed, faults, short, without } = new Command('npm run chaos --')
  .description(
    'Plays at random while servers, stores and sockets fail, then checks the log and every client.',
  )
  .addOption(new Option('--store <store>', 'only this store').choices(STORES))
  .option('--seed <seed>', 'the seed of the faults and the moves', String(randomInt(1e9)))
  .option('--faults <count>', 'how many faults, at the least', Number, FULL.faults)
  .option('--short', 'the run that is part of npm test')
  .addOption(
    new Option('--without <piece>', 'a short run on a copy of the server that lacks this, which should fail')
      .choices(Object.keys(PIECES))
      .implies({ short: true, store: 'redis' }),
  )
  .parse()
  .opts<{ store?: StoreName; seed: string; faults: number; short?: true; without?: Piece }>();

const list = (counts: Counts) => [...counts].map(([name, count]) => `${count} ${name}`).join(', ');

function report({ ledger, faults, changes, repeats, problems }: ChaosRun): void {
  const { answers, acknowledged, resentAt } = ledger;
  console.log(`  ${faults.total} faults: ${list(faults)}`);
  console.log(`  ${answers.size} commands: ${acknowledged.total} acknowledged, the rest refused`);
  console.log(`  ${resentAt.size} were sent again, ${repeats} of them after they had landed`);
  console.log(`  Entries corrected: ${list(changes)}`);
  for (const problem of problems.slice(0, PROBLEMS_SHOWN)) console.log(`  ✗ ${problem}`);
}

// By way of `exit`, whose listeners kill the children: one that is frozen would not act on a Ctrl-C.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
const project = without && copyWithout(without);
if (project) process.on('exit', () => rmSync(project, { recursive: true }));

for (const name of store ? [store] : STORES) {
  console.log(`Chaos on ${name}${without ? ` without ${without}` : ''}, seed ${seed}`);
  const began = performance.now();
  const run = new ChaosRun({ ...(short ? SHORT : { ...FULL, faults }), store: name, seed, project });
  const progress = setInterval(
    () => console.log(`  so far ${run.faults.total} faults, ${run.ledger.answers.size} commands`),
    30_000,
  );
  await run.run();
  clearInterval(progress);
  report(run);
  const { length } = run.problems;
  const seconds = Math.round((performance.now() - began) / 1000);
  console.log(length ? `FAILED in ${seconds} s. Problems: ${length}` : `Passed in ${seconds} s.`);
  if (length) process.exitCode = 1;
}
