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
}

export interface Workload {
  title: string;

  contenders: readonly Name[];
  /** Resolves with Markdown. */
  run(run: Run): Promise<string>;
}

/** By column heading. A target is about the first. */
type Figures = Record<string, number | undefined>;

interface Comparison extends Omit<Workload, 'run'> {
  targets: Partial<Record<Name, [atMost: number, of: Name]>>;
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
      const row = [name, cell(values), range, ...others.map((heading) => cell(all(name, heading)))];
      const [atMost, of] = targets[name] ?? [];
      if (!atMost || !of || all(of, first).length === 0) return row;
      return [...row, ...ratioCells(median(values) / median(all(of, first)), atMost, of)];
    });
    const judged = Object.keys(targets).length > 0 ? RATIO_HEADINGS : [];
    return markdown(['', first, 'range', ...others, ...judged], rows);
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
