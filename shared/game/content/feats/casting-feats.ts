import type { CastRequest } from '../../model/casting.ts';
import type { Part } from '../../model/roll.ts';

/** A feat that a caster turns on for one cast, at a cost in Resilience (P9, N3). */
interface CastingFeat {
  id: string;
  /** The field of `CastPower` that uses it. A number there uses it that many times. */
  option: 'widen' | 'empower' | 'quicken' | 'subtle';
  resilienceDifficulty: number;
  /** What it does, for the player who chooses it. */
  does: string;
  /** It may be used up to this many times. */
  times?: number;
  /** The working ranks that each use adds. A cast with more than its caster's own is fatiguing. */
  ranks?: number;
  /** More targets cost no time or Difficulty. */
  anyTargets?: boolean;
  /** A full-round or standard cast is one step quicker. */
  quickens?: boolean;
}

export const CASTING_FEATS: readonly CastingFeat[] = [
  {
    id: 'widen-power',
    option: 'widen',
    resilienceDifficulty: 6,
    does: 'Any number of targets',
    anyTargets: true,
  },
  { id: 'empower', option: 'empower', resilienceDifficulty: 2, does: 'More ranks', times: 5, ranks: 1 },
  { id: 'quicken', option: 'quicken', resilienceDifficulty: 8, does: 'One step quicker', quickens: true },
  { id: 'subtle', option: 'subtle', resilienceDifficulty: 2, does: 'Hard to notice' },
];

/** The feats that a cast uses, each with how many times. */
export const featsUsedIn = (request: CastRequest) =>
  CASTING_FEATS.filter(({ option }) => request[option]).map((feat) => ({
    uses: Number(request[feat.option]),
    ...feat,
  }));

export const extraRankParts = (request: CastRequest) =>
  featsUsedIn(request).flatMap(({ id, ranks, uses }): Part[] => (ranks ? [[id, ranks * uses]] : []));
