import { z } from 'zod';
import { aboutOneOrMore, characterRef, ids, name, tagged, whole } from '../../../engine/index.ts';
import { HAZARD_IDS } from '../../content/hazards/hazard-list.ts';
import { modifier } from '../../model/fields.ts';
import { ABILITIES, MOST_LEVELS } from '../../model/terms.ts';
import { approachField, areaFields } from '../../rules/input/map-schemas.ts';

export const MOST_DAYS = 30;
const points = whole(1, 20);
const flag = z.boolean().optional();

/** A command that befalls those who are named, and everyone within `radius` feet of `at`. */
const befalling = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  tagged(type, {
    characterId: characterRef.optional(),
    characterIds: ids.optional(),
    ...areaFields,
    ...shape,
  })
    .refine(
      (command) =>
        'at' in command
          ? !('characterId' in command && 'characterIds' in command)
          : 'characterId' in command !== 'characterIds' in command,
      'needs either characterId or characterIds, or a point on the map',
    )
    .refine((command) => !('at' in command) || 'radius' in command, 'needs a radius with its point');

export const hazardCommands = [
  befalling('Fall', {
    feet: whole(1, 10_000),
    onto: z.enum(['soft', 'water']).optional(),
    jumped: flag,
    dived: flag,
    byWall: flag,
  }).describe(
    'A fall, for those named and everyone within `radius` feet of `at`. `dived` is a jump into deep water, and `byWall` lets Slow Fall count.',
  ),
  befalling('Expose', {
    hazard: z.enum(HAZARD_IDS),
    modifier: modifier.optional(),
    rounds: whole(1, 1000).optional(),
    depth: whole(100, 5000).optional(),
    avoidable: flag,
  }).describe(
    'Gives a `hazard`, which then calls for its own rolls, at any `modifier`. `depth` is for `deep-water`, in feet. With `avoidable`, a Reflex save against 15 escapes it. `EndCondition` ends it.',
  ),
  befalling('Afflict', {
    poison: name.optional(),
    dose: z
      .strictObject({
        difficulty: whole(1, 100),
        ability: z.enum(ABILITIES),
        points,
        pace: z.enum(['slow', 'fast', 'minute', 'daily']),
      })
      .optional(),
  })
    .refine(({ poison, dose }) => !poison !== !dose, 'needs either a poison or a dose')
    .describe(
      'Gives a listed `poison`, such as `curare`, or a `dose` of your own. One whose `pace` is `daily` is a disease.',
    ),
  aboutOneOrMore('LowerAbility', {
    ability: z.enum(ABILITIES),
    points,
    drain: flag,
    level: whole(0, MOST_LEVELS).optional(),
  }).describe(
    'Deals ability damage, or with `drain` a loss that does not heal. `level` is that of what drained it, for Cure.',
  ),
  aboutOneOrMore('RestoreAbility', { ability: z.enum(ABILITIES), points }).describe(
    'Gives lost points back: those of damage first, and then the drained.',
  ),
  tagged('PassTime', {
    rounds: whole(0, 1000).optional(),
    minutes: whole(0, 1000).optional(),
    hours: whole(0, 24 * MOST_DAYS).optional(),
    days: whole(0, MOST_DAYS).optional(),
  }).describe(
    `Lets up to ${MOST_DAYS} days pass outside a fight, with the rolls of hazards, poisons and the dying. It stops early when a hero goes down.`,
  ),
  tagged('PutOutFlames', {
    characterId: characterRef,
    targetId: characterRef.optional(),
    ...approachField,
  }).describe(
    'As a standard action, earns whoever is burning another Reflex save, at +4. Without `targetId`, that is the character.',
  ),
  tagged('TreatIllness', { characterId: characterRef, targetId: characterRef, ...approachField }).describe(
    "Rolls Medicine against 15, as a standard action, to add its ranks to someone's next save against a poison or a disease.",
  ),
  tagged('Envenom', { characterId: characterRef, weapon: name, poison: name }).describe(
    'Puts a dose of `poison` from the gear on a `weapon`, for its next hit. A failed Dex check poisons whoever handles it.',
  ),
] as const;

export type HazardCommand = z.infer<(typeof hazardCommands)[number]>;
