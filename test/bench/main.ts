import { Argument, InvalidArgumentError, program } from 'commander';
import { CONTENDERS, NAMES } from './contenders.ts';
import { PHONE_WORKLOADS } from './phone/index.ts';
import { describeMachine } from './rig/machine.ts';
import { caps } from './workloads/caps.ts';
import { copies } from './workloads/copies.ts';
import { growth } from './workloads/growth.ts';
import { history } from './workloads/history.ts';
import { footprint, idle } from './workloads/memory.ts';
import { cpu, crowd, latency, night } from './workloads/play.ts';
import { projections } from './workloads/projections.ts';
import { soak } from './workloads/soak.ts';
import { stalls } from './workloads/stalls.ts';
import { undo } from './workloads/undo.ts';

const WORKLOADS = {
  cpu,
  night,
  latency,
  crowd,
  idle,
  caps,
  footprint,
  growth,
  history,
  undo,
  projections,
  copies,
  stalls,
  ...PHONE_WORKLOADS,
  soak,
};

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

function names(text: string): string[] {
  const given = text.split(',');
  if (given.every((name) => NAMES.some((known) => known === name))) return given;
  throw new InvalidArgumentError(`Choose from ${NAMES.join(', ')}.`);
}

program
  .name('npm run bench --')
  .description('Prints Markdown on stdout, and progress on stderr. The stores are made under TMPDIR.')
  .addArgument(new Argument('[workloads...]', 'all but soak, unless named').choices(Object.keys(WORKLOADS)))
  .option('--only <contenders>', `some of ${NAMES.join(',')}`, names)
  .option('--rounds <n>', 'the trials that each median is taken of', count, 3)
  .option('--seconds <n>', 'the measured time of cpu, latency, crowd and soak; warm-ups scale with it', count)
  .option(
    '--beside <folder>',
    'another checkout, already built, for copies and the phone workloads to compare with',
  )
  .option('--profile', 'run Retcon under --cpu-prof, writing to test/bench/profiles')
  .parse();

const { only, profile, ...lengths } = program.opts<{
  only?: string[];
  rounds: number;
  seconds?: number;
  beside?: string;
  profile?: true;
}>();
const isChosen = (name: string) => (program.args.length > 0 ? program.args.includes(name) : name !== 'soak');

console.log(
  `${describeMachine()}\nRounds: ${lengths.rounds}.${profile ? ' Retcon was being profiled.' : ''}`,
);
for (const [name, workload] of Object.entries(WORKLOADS)) {
  const contenders = CONTENDERS.filter(
    (each) => workload.contenders.includes(each.name) && (only?.includes(each.name) ?? true),
  );
  if (!isChosen(name) || contenders.length === 0) continue;
  console.log(`\n### ${workload.title} (\`${name}\`)\n`);
  console.log(await workload.run({ contenders, ...lengths, profile: profile && name }));
}
