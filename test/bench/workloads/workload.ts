import { RETCONS, type Contender, type Name } from '../contenders.ts';
import { figure, markdown, median, RATIO_HEADINGS, ratioCells } from '../rig/figures.ts';
import { Server } from '../rig/server.ts';

export interface Run {
  contenders: Contender[];
  rounds: number;
  /** The measured stretch, in place of the workload's own. */
  seconds?: number;
  /** What to call the profiles, if they are wanted. */
  profile?: string;
  /** The folder of another checkout, already built. */
  beside?: string;
}

export interface Workload {
  title: string;

  contenders: readonly Name[];
  /** Resolves with Markdown. */
  run(run: Run): Promise<string>;
}

/** By column heading. */
type Figures = Record<string, number | undefined>;

/** A figure's most, or with `of` the most times another contender's. It is the first column's, unless one is named. */
interface Target {
  name: Name;
  column?: string;
  atMost: number;
  of?: Name;
}

interface Comparison extends Omit<Workload, 'run'> {
  targets: Target[];
  trial(server: Server, seconds: number | undefined): Promise<Figures>;
}

/** Each round gives every contender a trial on a fresh server, so that a noisy minute falls on all alike. */
export const comparison = ({ targets, trial, ...workload }: Comparison): Workload => ({
  ...workload,
  async run({ contenders, rounds, seconds, profile }) {
    const trials: { name: Name; figures: Figures }[] = [];
    for (let round = 1; round <= rounds; round++) {
      for (const contender of contenders) {
        const figures = await new Server(contender, profile).during((server) => trial(server, seconds));
        trials.push({ name: contender.name, figures });
        console.error(`  round ${round}, ${contender.name}: ${figure(Object.values(figures)[0])}`);
      }
    }

    const [first = '', ...others] = Object.keys(trials[0]?.figures ?? {});
    const all = (name: Name, heading: string) =>
      trials.flatMap((each) => (each.name === name ? (each.figures[heading] ?? []) : []));
    const cell = (values: number[]) => (values.length > 0 ? figure(median(values)) : '');
    const rows = contenders.map(({ name }) => {
      const values = all(name, first);
      const range = `${figure(Math.min(...values))} to ${figure(Math.max(...values))}`;
      return [name, cell(values), range, ...others.map((heading) => cell(all(name, heading)))];
    });
    const judged = targets.flatMap(({ name, column = first, atMost, of }) => {
      const ratio = median(all(name, column)) / (of ? median(all(of, column)) : 1);
      return Number.isNaN(ratio) ? [] : [[name, column, ...ratioCells(ratio, atMost, of)]];
    });
    const figures = markdown(['', first, 'range', ...others], rows);
    return judged.length > 0 ? `${figures}\n\n${markdown(['', '', ...RATIO_HEADINGS], judged)}` : figures;
  },
});

/** Retcon against itself, once on each store. */
export const retconAlone = (
  title: string,
  headings: string[],
  measure: (server: Server, run: Run) => Promise<string[][]>,
): Workload => ({
  title,
  contenders: RETCONS,
  async run(run) {
    const rows: string[][] = [];
    for (const contender of run.contenders) {
      const measured = await new Server(contender, run.profile).during((server) => measure(server, run));
      rows.push(...measured.map((row) => [contender.name, ...row]));
    }
    return markdown(['', ...headings], rows);
  },
});
