import type { Part } from './roll.ts';
import type { DamageType } from './terms.ts';

export interface Blow {
  lethal: boolean;
  /** The damage bonus. */
  bonus: Part[];
  /** Whose sheet that bonus comes from. */
  sourceId?: string;
  /** It comes from an NPC or from the GM (V3). */
  isEnemys?: boolean;
  piercesArmour?: boolean;
  type?: DamageType;
  /** What dealt it, if that was a weapon. One that is not `supernatural` meets damage reduction. */
  weapon?: 'plain' | 'supernatural';
  /** That weapon cuts or pierces. */
  isEdged?: boolean;
  /** What the victim adds to the save, and whether a failed one is rolled again. */
  saving?: Part[];
  hasSecondChance?: boolean;
}
