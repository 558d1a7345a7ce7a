import type { RuleSet } from '../model/rule-set.ts';
import type { Work } from './work.ts';

const PAUSE = new Error('The decision is paused.');

/** Folds that change the game, between pauses. At a crowded table each takes a fifth of a millisecond. */
const CHANGES_AT_A_TIME = 30;
/** Each is a copy of the game's records, so a decision that gets this far runs on to its end. */
const MOST_REMEMBERED = 2500;

type DecideWith<Result> = (fold: RuleSet['evolve']) => Result;

/**
 * G9: most of a long decision goes in folding its events, so this breaks one off after a few, and gives nothing.
 * Deciders are pure, so it is resumed by another attempt with the same list. `decideWith` must fold as it is told.
 */
export function attempt<Result>({ evolve }: RuleSet, decideWith: DecideWith<Result>, remembered: object[]) {
  let index = 0;
  // Each attempt first repeats all the earlier steps, so a later one does more new work before it pauses.
  let changesLeft = CHANGES_AT_A_TIME + remembered.length / 50;
  try {
    return decideWith((game, event) => {
      if (index >= MOST_REMEMBERED) return evolve(game, event);
      if (changesLeft <= 0) throw PAUSE;
      const known = remembered[index++];
      if (known) return known;
      const next = evolve(game, event);
      if (next !== game) changesLeft--;
      remembered.push(next);
      return next;
    });
  } catch (error) {
    if (error !== PAUSE) throw error;
    return undefined;
  }
}

/** A decision as part of some longer work. */
export function* resumable<Result extends object>(
  rules: RuleSet,
  decideWith: DecideWith<Result>,
): Work<Result> {
  const remembered: object[] = [];
  for (;;) {
    const result = attempt(rules, decideWith, remembered);
    if (result) return result;
    yield;
  }
}
