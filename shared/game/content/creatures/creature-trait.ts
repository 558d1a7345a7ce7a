import type { Action } from '../../model/combat.ts';
import type { Sheet } from '../../model/sheet.ts';
import type { Band } from '../../model/terms.ts';
import type { Effects } from '../conditions/grants.ts';
import type { Threat } from '../conditions/outcome.ts';

/** A trait as one sheet has it. What the numbers mean is up to the trait. */
export type TraitTerms = NonNullable<Sheet['traits']>[number];

/** A trait that is used as an action, on one target or on all in an area. */
export interface SpecialAttack extends Threat {
  action: Action | 'free';
  /** R1: the furthest that it reaches. */
  band: Band;
  /** B5: the same in feet, where that is known. */
  feet?: number;
  /** B6: it falls on all who are that near. */
  isAround?: boolean;
  /** It falls on those along the creature's way. */
  isOnTheMove?: boolean;
  /** It works only on someone whom the creature holds in a grapple, and keeps that hold. */
  needsHold?: boolean;
  /** It falls on the creature itself. */
  isOnSelf?: boolean;
  /** It passes over all who have another kind of mind. */
  onlyMind?: Sheet['mind'];
}

export interface CreatureTrait {
  id: string;
  name: string;
  text: (terms: TraitTerms) => string;
  /** The terms that it reads, each with what a form calls it. */
  asks?: Partial<Record<'of' | 'amount' | 'difficulty', string>>;
  effects?: (terms: TraitTerms) => Effects;
  attack?: (terms: TraitTerms) => SpecialAttack;
  /** What befalls all within 10 ft as it dies. */
  throes?: (terms: TraitTerms) => Threat;
  /** Retcon does nothing with it. Its text tells the GM what to judge. */
  gmJudges?: boolean;
}
