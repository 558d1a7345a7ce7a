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

/** A failing trial shrinks by leaving moves out. */
class Trials extends fc.Arbitrary<Trial> {
  #shrinkUntil: number | undefined;

  constructor(private readonly length: number) {
    super();
  }

  generate(random: fc.Random) {
    return new fc.Value(trialOf(random.nextInt(1000, 2 ** 31 - 1), this.length), undefined);
  }

  canShrinkWithoutContext(trial: unknown): trial is Trial {
    return trial instanceof Object && 'moves' in trial;
  }

  shrink({ seed, moves }: Trial) {
    const until = (this.#shrinkUntil ??= Date.now() + SHRINK_FOR_MS);
    function* shorter() {
      for (let size = moves.length >> 1; size > 0; size >>= 1)
        for (let from = moves.length - size; from >= 0 && Date.now() < until; from -= size)
          yield new fc.Value({ seed, moves: moves.toSpliced(from, size) }, undefined);
    }
    return fc.stream(shorter());
  }
}

/**
 * Runs a property on seeds 1 to `kept`, which is what a test's count of cases can rely on, and then on a new one.
 * A failure prints its trial. `PROPERTY_SEED=N` plays that seed alone, and `PROPERTY_RUNS=N` tries N new ones.
 */
export function forTrials(kept: number, length: number, property: (trial: Trial) => Promise<void>) {
  const { PROPERTY_SEED, PROPERTY_RUNS = 1 } = process.env;
  const seeds = PROPERTY_SEED ? [Number(PROPERTY_SEED)] : Array.from({ length: kept }, (_, at) => at + 1);
  return fc.assert(fc.asyncProperty(new Trials(length), property), {
    seed: randomInt(2 ** 31),
    examples: seeds.map((seed) => [trialOf(seed, length)]),
    numRuns: seeds.length + (PROPERTY_SEED ? 0 : Number(PROPERTY_RUNS)),
  });
}
