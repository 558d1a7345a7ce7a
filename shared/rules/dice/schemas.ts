import { z } from 'zod';
import { id, madeId, tagged, whole } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { DIE_NAMES, facesOf } from './roll.ts';

const HAND_DIE_NAMES = [...DIE_NAMES, 'reroll'];

const handDieKey = z
  .string()
  .regex(
    new RegExp(`^(${HAND_DIE_NAMES.join('|')})(:.{1,${LIMITS.idLength}})?$`),
    `must be given as NAME or NAME:ID, where NAME is one of ${HAND_DIE_NAMES.join(', ')}`,
  );

/** Physical dice. A list gives one roller's dice of that name in order, as for an attack and its follow-up. */
export const handDice = z
  .record(handDieKey, z.union([z.int(), z.array(z.int()).max(2 * LIMITS.targetsPerCast)]))
  .superRefine((dice, context) => {
    const given = Object.entries(dice);
    if (given.length > LIMITS.handDicePerCommand) {
      context.addIssue(`must be at most ${LIMITS.handDicePerCommand} in one command`);
    }
    for (const [key, faces] of given) {
      const { low, count } = facesOf(key.replace(/:.*/, ''));
      if ([faces].flat().some((face) => face < low || face >= low + count)) {
        context.addIssue({
          code: 'custom',
          path: [key],
          message: `reads ${low} to ${low + count - 1}`,
        });
      }
    }
  });
export type HandDice = z.infer<typeof handDice>;

export const d20Name = z.enum(DIE_NAMES).exclude(['percentile']);

export const reroll = z.strictObject({
  characterId: id,
  name: d20Name,
  nth: whole(0, 1000),
  /** The second die, if it was thrown by hand. */
  die: whole(1, 20).optional(),
});
export type Reroll = z.infer<typeof reroll>;

export const parts = z.array(z.tuple([z.string().max(200), z.number()])).max(30);

export const rolledTerms = z
  .array(
    z.strictObject({
      sides: whole(0, LIMITS.sidesPerDie),
      factor: z.int(),
      faces: z.array(whole(1, LIMITS.sidesPerDie)).max(LIMITS.dicePerRoll),
      keep: z.strictObject({ count: whole(1, LIMITS.dicePerRoll), lowest: z.boolean() }).optional(),
    }),
  )
  .max(LIMITS.notationLength);

export const diceEvents = [
  tagged('DieRolled', {
    characterId: madeId,
    name: z.enum(DIE_NAMES),
    label: z.string().max(200),
    bonus: parts,
    against: parts.nullable(),
    targetId: madeId.optional(),
    sourceId: madeId.optional(),
    die: whole(0, 99),
    nth: z.int().min(0),
    byHand: z.boolean().optional(),
    boosted: z.boolean().optional(),
    rerolled: z.tuple([whole(1, 20), whole(1, 20)]).optional(),
    success: z.boolean().nullable(),
  }),
  tagged('PointsRolled', {
    characterId: madeId,
    name: z.enum(['damage', 'attacks']),
    terms: rolledTerms,
  }),
] as const;
