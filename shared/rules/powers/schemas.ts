import { z } from 'zod';
import { distinctBy, id, madeId, modifier, name, note, whole } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { POWER_SAVES } from '../characters/terms.ts';
import { targetKey } from '../upkeep/effect.ts';
import { FAMILIARITIES } from './familiarity.ts';
import { CASTING_TIMES, DURATIONS, ELEMENTS, POWER_TIMES, TRY_AGAIN, UPKEEPS } from './power.ts';

export const namedTarget = z.strictObject({ characterId: madeId.optional(), label: name.optional() });
export const namedTargets = z.array(namedTarget).max(LIMITS.targetsPerCast);

const castTarget = z
  .strictObject({ characterId: id, label: name, familiarity: z.enum(FAMILIARITIES), willing: z.boolean() })
  .partial()
  .refine(
    ({ characterId, label }) => (characterId === undefined) !== (label === undefined),
    'needs either a characterId or a label',
  );
export type CastTarget = z.infer<typeof castTarget>;

const castOptions = z
  .strictObject({
    targets: z
      .array(castTarget)
      .max(LIMITS.targetsPerCast)
      .refine(distinctBy(targetKey), 'names a target twice'),
    ranksOnResilience: whole(0, 200),
    time: z.enum(CASTING_TIMES),
    fast: z.boolean(),
    widen: z.boolean(),
    empower: whole(0, 5),
    quicken: z.boolean(),
    subtle: z.boolean(),
    difficulty: modifier,
    modifiers: z.strictObject({ check: modifier, save: modifier, resilience: modifier }).partial(),
    element: z.enum(ELEMENTS),
    lethal: z.boolean(),
  })
  .partial();

/** A cast as its caster asked for it. */
export const castOrder = z.strictObject({ power: name, ...castOptions.shape });
export type CastOrder = z.infer<typeof castOrder>;

const timing = z.strictObject({
  time: z.enum([...CASTING_TIMES, 'reaction']),
  /** The whole rounds that it takes: 0 for less than a full round. */
  rounds: z.int().min(0),
  /** How many categories the caster chose to move up (P10). */
  extension: whole(0, CASTING_TIMES.length),
});
export type Timing = z.infer<typeof timing>;

/** A cast that has passed its checks, with all that it needs to resolve now or later. */
export const casting = z.strictObject({ order: castOrder, timing, forced: z.boolean() });
export type Casting = z.infer<typeof casting>;

export const powerDefinition = z.strictObject({
  name,
  text: note,
  time: z.enum(POWER_TIMES).optional(),
  fatiguing: z.boolean().optional(),
  upkeep: z.enum(UPKEEPS).optional(),
  contact: z.boolean().optional(),
  check: z.union([modifier, z.literal('open')]).optional(),
  familiarity: z.boolean().optional(),
  save: z.enum(POWER_SAVES).optional(),
  needs: z.strictObject({ anyOf: z.array(name).min(1).max(10), ranks: whole(1, 100).optional() }).optional(),
  lasts: z.enum(DURATIONS).optional(),
  again: z.enum(TRY_AGAIN).optional(),
});

export const homemadePower = powerDefinition.extend({ id: name, time: z.enum(POWER_TIMES) });

/** A home-made power that came in a character's file, and goes on their sheet if the GM accepts it. */
export const offer = z.strictObject({ power: homemadePower, bonusRanks: whole(-50, 50).optional() });
export type Offer = z.infer<typeof offer>;
