import { z } from 'zod';
import { characterRef, distinctBy, modifier, name, note, whole } from '../../../engine/index.ts';
import { LIMITS } from '../../../limits.ts';
import { switchesField } from './check-schemas.ts';
import { READY_MADE_IDS } from '../../content/conditions/condition-list.ts';
import { limitsField, modifiedField } from './condition-schemas.ts';
import { targetKey } from '../../model/effect.ts';
import { FAMILIARITIES } from '../../model/familiarity.ts';
import { DAMAGE_TYPES } from '../../content/conditions/outcome.ts';
import {
  CASTING_TIMES,
  DURATIONS,
  ELEMENTS,
  POWER_TIMES,
  TRY_AGAIN,
  UPKEEPS,
  type CastingTime,
  type Power,
} from '../../model/power.ts';
import { POWER_SAVES } from '../../model/terms.ts';

const castTarget = z
  .strictObject({
    characterId: characterRef,
    label: name,
    familiarity: z.enum(FAMILIARITIES),
    willing: z.boolean(),
  })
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
    distance: whole(0, 100_000),
    modifiers: z.strictObject({ check: modifier, save: modifier, resilience: modifier }).partial(),
    choice: name,
    count: whole(1, LIMITS.copiesPerCommand),
    element: z.enum(ELEMENTS),
    lethal: z.boolean(),
    switches: switchesField,
  })
  .partial();

/** A cast as its caster asked for it. */
export const castRequest = z.strictObject({ power: name, ...castOptions.shape });
export type CastRequest = z.infer<typeof castRequest>;

export interface Timing {
  time: CastingTime | 'reaction';
  /** The whole rounds that it takes: 0 for less than a full round. */
  rounds: number;
  /** How many categories the caster chose to move up (P10). */
  extension: number;
}

/** A cast that has passed its checks, with all that it needs to resolve now or later. */
export interface Casting {
  request: CastRequest;
  timing: Timing;
  forced: boolean;
}

export const powerDefinition = z.strictObject({
  name,
  text: note,
  time: z.enum(POWER_TIMES).optional(),
  fatiguing: z.boolean().optional(),
  upkeep: z.enum(UPKEEPS).optional(),
  contact: z.boolean().optional(),
  area: z.boolean().optional(),
  check: z.union([modifier, z.literal('open')]).optional(),
  familiarity: z.boolean().optional(),
  save: z.enum(POWER_SAVES).optional(),
  needs: z.strictObject({ anyOf: z.array(name).min(1).max(10), ranks: whole(1, 100).optional() }).optional(),
  lasts: z.enum(DURATIONS).optional(),
  again: z.enum(TRY_AGAIN).optional(),
  damage: z
    .strictObject({ bonus: modifier, lethal: z.boolean(), type: z.enum(DAMAGE_TYPES).optional() })
    .optional(),
  heals: z.boolean().optional(),
  gives: z
    .strictObject({
      condition: z.enum([...READY_MADE_IDS, 'power']),
      rounds: whole(1, 1000).optional(),
      modifiers: z
        .array(
          z.strictObject({
            amount: modifier,
            on: z.array(modifiedField).min(1).max(10),
          }),
        )
        .max(LIMITS.modifiersPerCondition)
        .optional(),
      limits: limitsField.optional(),
    })
    .optional(),
});

export const homemadePower = powerDefinition.extend({ id: name, time: z.enum(POWER_TIMES) });

/** A home-made power that came in a character's file, and goes on their sheet if the GM accepts it. */
export interface Offer {
  power: Power;
  bonusRanks?: number;
}
