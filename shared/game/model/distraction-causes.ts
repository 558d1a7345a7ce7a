export const CAUSES = [
  'damage',
  'continuous-damage',
  'vigorous-motion',
  'violent-motion',
  'earthquake',
  'grappled',
  'wind-and-rain',
  'hail',
] as const;
export type Cause = (typeof CAUSES)[number];

/** M4: the Difficulty of keeping a cast going, before any damage bonus. */
export const DISTRACTION_DIFFICULTY: Record<Cause, number> = {
  damage: 10,
  'continuous-damage': 10,
  'vigorous-motion': 10,
  'violent-motion': 15,
  earthquake: 20,
  grappled: 20,
  'wind-and-rain': 5,
  hail: 10,
};
