/** Pure work that may take long. It yields wherever it can be paused (G9). */
export type Work<Result = void> = Generator<undefined, Result>;

/** Lets other tables have a turn if they are due one. It throws if the work is no longer wanted. */
export type Pause = () => Promise<void> | undefined;

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export async function inTurns<Result>(work: Work<Result>, pauseIfDue: Pause): Promise<Result> {
  for (;;) {
    const step = work.next();
    const pause = pauseIfDue();
    if (pause) await pause;
    if (step.done) return step.value;
  }
}
