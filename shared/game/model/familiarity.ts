/** Best known first. */
export const FAMILIARITY_HINTS = {
  present: 'You can see it, touch it, or are linked to it.',
  'very-familiar':
    'Kin or a dear friend, your own handiwork, a home or belonging of a year, or sensed by a power now.',
  familiar: 'Known for three months or more, like an ordinary friend.',
  'somewhat-familiar': 'Known for a week or more, or familiar to someone whose memory you have read.',
  'casually-familiar': 'Met in passing, or somewhat familiar to someone whose memory you have read.',
  'slightly-familiar': 'Glimpsed once, or known only from a careful description.',
};
export type Familiarity = keyof typeof FAMILIARITY_HINTS;
export const FAMILIARITIES = Object.keys(FAMILIARITY_HINTS) as Familiarity[];

/** P7: what a target that is less well known adds to a check's Difficulty. */
export const familiarityDifficulty = (familiarity: Familiarity) => 5 * FAMILIARITIES.indexOf(familiarity);
