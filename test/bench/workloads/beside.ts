import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { figure, markdown, median, RATIO_HEADINGS, ratioCells, verdict } from '../rig/figures.ts';
import { Server } from '../rig/server.ts';
import type { Workload } from '../workloads/workload.ts';
import { withChromium } from './phone.ts';

/** A multiple of the other build's figure or of another row's, or else a figure not to pass. */
type Target = { times: number; of?: string } | { atMost: number };

export interface Trial {
  /** The server's. */
  url: string;
  browser: Browser;
  /** The other build may be from before there were maps. */
  isOwnBuild: boolean;
}

interface PhoneWorkload {
  title: string;
  targets: Record<string, Target>;
  /** Gives its figures, by row. */
  trial(trial: Trial): Promise<Record<string, number>>;
}

/** Each round gives this build a trial and then the one `--beside` it, each with a fresh server and browser. */
export const onPhone = ({ title, targets, trial }: PhoneWorkload): Workload => ({
  title,
  contenders: ['retcon-sqlite'],
  async run({ contenders, rounds, beside }) {
    const [own, other]: [Record<string, number>[], Record<string, number>[]] = [[], []];
    const builds = contenders.flatMap((contender) => [
      { contender, trials: own },
      ...(beside
        ? [{ contender: { ...contender, program: join(beside, contender.program) }, trials: other }]
        : []),
    ]);
    for (let round = 1; round <= rounds; round++) {
      for (const { contender, trials } of builds) {
        const figures = await new Server(contender).during(({ url }) =>
          withChromium((browser) => trial({ url, browser, isOwnBuild: trials === own })),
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
