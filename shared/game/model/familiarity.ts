export const FAMILIARITIES = [
  'present',
  'very-familiar',
  'familiar',
  'somewhat-familiar',
  'casually-familiar',
  'slightly-familiar',
] as const;
export type Familiarity = (typeof FAMILIARITIES)[number];

/** P7: what a target that is less well known adds to a check's Difficulty. */
export const familiarityDifficulty = (familiarity: Familiarity) => 5 * FAMILIARITIES.indexOf(familiarity);

export const FAMILIARITY_HINTS: Record<Familiarity, string> = {
  present: 'You can see it, touch it, or are linked to it.',
  'very-familiar':
    'Kin or a dear friend, your own handiwork, a home or belonging of a year, or sensed by a power now.',
  familiar: 'Known for three months or more, like an ordinary friend.',
  'somewhat-familiar': 'Known for a week or more, or familiar to someone whose memory you have read.',
  'casually-familiar': 'Met in passing, or somewhat familiar to someone whose memory you have read.',
  'slightly-familiar': 'Glimpsed once, or known only from a careful description.',
};
