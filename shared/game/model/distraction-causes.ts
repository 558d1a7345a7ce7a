/** M4: the Difficulty of keeping a cast going, before any damage bonus. */
export const DISTRACTION_DIFFICULTY = {
  damage: 10,
  'continuous-damage': 10,
  'vigorous-motion': 10,
  'violent-motion': 15,
  earthquake: 20,
  grappled: 20,
  'wind-and-rain': 5,
  hail: 10,
};
export type Cause = keyof typeof DISTRACTION_DIFFICULTY;
export const CAUSES = Object.keys(DISTRACTION_DIFFICULTY) as [Cause, ...Cause[]];
