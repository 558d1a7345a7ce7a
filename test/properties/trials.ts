import { randomInt } from 'node:crypto';
import fc from 'fast-check';

/** One run of a property: its seed, and the numbers of the moves to play. Each move's choices depend on those two. */
export interface Trial {
  seed: number;
  moves: number[];
}

export const trialOf = (seed: number, length: number): Trial => ({
  seed,
  moves: Array.from({ length }, (_, move) => move),
});

const SHRINK_FOR_MS = 30_000;
const LAST_SEED = 40;

const { PROPERTY_SEED, PROPERTY_RUNS = 1 } = process.env;
const NEW_SEEDS = Array.from({ length: Number(PROPERTY_RUNS) }, () => randomInt(1000, 2 ** 31));

/** One trial, which shrinks by leaving moves out. */
class Shrinking extends fc.Arbitrary<Trial> {
  #shrinkUntil: number | undefined;

  constructor(private readonly trial: Trial) {
    super();
  }

  generate() {
    return new fc.Value(this.trial, undefined);
  }

  canShrinkWithoutContext(trial: unknown): trial is Trial {
    return trial instanceof Object && 'moves' in trial;
  }

  shrink({ seed, moves }: Trial) {
    const until = (this.#shrinkUntil ??= performance.now() + SHRINK_FOR_MS);
    function* shorter() {
      for (let size = moves.length >> 1; size > 0; size >>= 1)
        for (let from = moves.length - size; from >= 0 && performance.now() < until; from -= size)
          yield new fc.Value({ seed, moves: moves.toSpliced(from, size) }, undefined);
    }
    return fc.stream(shorter());
  }
}

/**
 * Runs a property on seeds 1 to `kept`, and on a new one. `PROPERTY_SEED=N` plays that seed alone, and
 * `PROPERTY_RUNS=N` tries N new ones. With 0, it plays the kept seeds and no more.
 *
 * `expectMet` says which cases the seeds must meet between them. Any new power or random move deals every game
 * afresh, so while it fails, the next seed is played too.
 */
export async function forTrials(
  kept: number,
  length: number,
  property: (trial: Trial) => Promise<void>,
  expectMet?: () => void,
): Promise<void> {
  async function play(seed: number) {
    const run = await fc.check(fc.asyncProperty(new Shrinking(trialOf(seed, length)), property), {
      numRuns: 1,
    });
    if (!run.failed) return;
    const moves = JSON.stringify(run.counterexample?.[0].moves);
    const cause = run.errorInstance;
    const said = `PROPERTY_SEED=${seed} fails, even with only moves ${moves} of its ${length}.`;
    throw new Error(`${said}\n${String(cause)}`, { cause });
  }

  if (PROPERTY_SEED) return play(Number(PROPERTY_SEED));
  for (let seed = 1; seed <= kept; seed++) await play(seed);
  if (NEW_SEEDS.length === 0) return;
  for (const seed of NEW_SEEDS) await play(seed);
  for (let seed = kept + 1; ; seed++) {
    try {
      return expectMet?.();
    } catch (unmet) {
      if (seed > LAST_SEED) throw unmet;
    }
    await play(seed);
  }
}
