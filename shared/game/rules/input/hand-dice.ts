import { z } from 'zod';
import { LIMITS } from '../../../limits.ts';
import { DIE_NAMES, facesOf } from '../../model/roll.ts';

const HAND_DIE_NAMES = [...DIE_NAMES, 'reroll'];

const handDieKey = z
  .string()
  .regex(
    new RegExp(`^(${HAND_DIE_NAMES.join('|')})(:.{1,${LIMITS.idLength}})?$`),
    `must be given as NAME or NAME:ID, where NAME is one of ${HAND_DIE_NAMES.join(', ')}`,
  );

/** Physical dice. A list gives one roller's dice of that name in order, and the server rolls each null. */
export const handDice = z
  .record(handDieKey, z.union([z.int(), z.array(z.int().nullable()).max(2 * LIMITS.targetsPerCast)]))
  .superRefine((dice, context) => {
    const given = Object.entries(dice);
    if (given.length > LIMITS.handDicePerCommand) {
      context.addIssue(`must be at most ${LIMITS.handDicePerCommand} in one command`);
    }
    for (const [key, faces] of given) {
      const { low, count } = facesOf(key.replace(/:.*/, ''));
      if ([faces].flat().some((face) => face !== null && (face < low || face >= low + count))) {
        context.addIssue({
          code: 'custom',
          path: [key],
          message: `reads ${low} to ${low + count - 1}`,
        });
      }
    }
  });

export const d20Name = z.enum(DIE_NAMES).exclude(['percentile']);
