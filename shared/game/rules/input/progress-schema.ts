import { z } from 'zod';
import { whole } from '../../../engine/index.ts';
import { LIMITS } from '../../../limits.ts';
import { MOST_LEVELS, ROLES } from '../../model/terms.ts';
import { kiCap, technique } from './ki-schemas.ts';
import { homemadePower } from './power-schemas.ts';

const HIGHEST_LEVEL = MOST_LEVELS * ROLES.length;

/** The Ki tries spent at each level, less any that the GM granted. */
export const triesSpent = z
  .array(z.strictObject({ level: whole(1, HIGHEST_LEVEL), tries: whole(-1000, 2) }))
  .max(HIGHEST_LEVEL);

export const progress = z
  .strictObject({
    techniques: z.array(technique.omit({ id: true })).max(LIMITS.techniquesPerCharacter),
    triesSpent,
    kiCap,
    conviction: whole(0, 1000),
    ranksOnResilience: whole(0, 200),
    /** The home-made powers that the sheet names, by their ids at the table that they come from. */
    homemade: z.array(homemadePower).max(LIMITS.powersPerSheet),
  })
  .partial();
