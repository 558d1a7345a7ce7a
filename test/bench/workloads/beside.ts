import { join } from 'node:path';
import { figure, markdown, median, RATIO_HEADINGS, ratioCells, verdict } from '../rig/figures.ts';
import { Server } from '../rig/server.ts';
import type { Workload } from './workload.ts';

/** A multiple of the other build's figure or of another row's, or else a figure not to pass. */
type Target = { times: number; of?: string } | { atMost: number };

export interface OnTwoBuilds<Trial> {
  title: string;
  targets: Record<string, Target>;
  /** Gives its figures, by row. The other build may be from before there were maps. */
  trial(trial: Trial & { isOwnBuild: boolean }): Promise<Record<string, number>>;
}

/** Each round gives this build a trial and then the one `--beside` it, each with a fresh server. */
export const besideAnother = ({ title, targets, trial }: OnTwoBuilds<{ server: Server }>): Workload => ({
  title,
  contenders: ['retcon-sqlite'],
  async run({ contenders, rounds, beside, profile }) {
    const [own, other]: [Record<string, number>[], Record<string, number>[]] = [[], []];
    const builds = contenders.flatMap((contender) => [
      { contender, trials: own },
      ...(beside
        ? [{ contender: { ...contender, program: join(beside, contender.program) }, trials: other }]
        : []),
    ]);
    for (let round = 1; round <= rounds; round++) {
      for (const { contender, trials } of builds) {
        const figures = await new Server(contender, profile).during((server) =>
          trial({ server, isOwnBuild: trials === own }),
        );
        trials.push(figures);
        console.error(
          `  round ${round}, ${contender.program}: ${Object.values(figures).map(figure).join('; ')}`,
        );
      }
    }

    const all = (trials: typeof own, row: string) => trials.flatMap((each) => each[row] ?? []);
    function cell(values: number[]) {
      const range = ` (${figure(Math.min(...values))} to ${figure(Math.max(...values))})`;
      return values.length === 0 ? '' : figure(median(values)) + (values.length > 1 ? range : '');
    }
    function judged(row: string) {
      const [target, value] = [targets[row], median(all(own, row))];
      if (target && 'atMost' in target) return ['', figure(target.atMost), verdict(value <= target.atMost)];
      const bases = target?.of ? all(own, target.of) : all(other, row);
      if (bases.length === 0) return [];
      const ratio = value / median(bases);
      return target ? ratioCells(ratio, target.times, target.of) : [`${ratio.toFixed(2)}x`];
    }
    return markdown(
      ['', 'this build', 'the build beside it', ...RATIO_HEADINGS],
      Object.keys(own[0] ?? {}).map((row) => [
        row,
        cell(all(own, row)),
        cell(all(other, row)),
        ...judged(row),
      ]),
    );
  },
});
