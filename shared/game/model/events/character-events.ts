import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { stored } from '../stored.ts';
import { HERO_ROLES } from '../terms.ts';

const characterId = stored.characterRef;

export const characterEvents = [
  /** An NPC starts hidden, unless it comes `inSight`. One that has a `sourceId` is in sight only if they are. */
  tagged('CharacterCreated', {
    characterId,
    sheet: stored.sheet,
    allowances: stored.allowances,
    inSight: z.boolean().optional(),
    sourceId: stored.characterRef.optional(),
    stem: stored.name.optional(),
    wasShown: z.boolean().optional(),
    batch: stored.id.optional(),
  }),
  /** An NPC who has not been seen takes another number, or none. One who `isSeen` keeps it from then on. */
  tagged('Renumbered', {
    characterId,
    was: z.int().min(0).optional(),
    number: z.int().min(1).optional(),
    isSeen: z.boolean().optional(),
  }),
  tagged('SheetChanged', {
    characterId,
    from: stored.sheetChanges,
    to: stored.sheetChanges,
    /** Those that changed. A pool moves with its maximum, so that what was spent stays spent. */
    allowances: stored.allowances.partial().optional(),
    /** A smaller maximum only cuts off what is above it, as in format 1. */
    trimsPools: z.boolean().optional(),
    powerNames: stored.list(z.strictObject({ id: stored.name, name: stored.name }), 100).optional(),
  }),
  tagged('ProgressBrought', {
    characterId,
    triesSpent: stored.list(z.strictObject({ level: stored.upTo(1000), tries: stored.upTo(100) }), 250),
    conviction: stored.upTo(1000).optional(),
  }),
  tagged('LevelGained', { characterId, role: z.enum(HERO_ROLES), level: stored.upTo(1000) }),
  tagged('WealthChanged', { characterId, from: z.int(), to: stored.upTo(1000) }),
  tagged('CharacterRemoved', { characterId }),
  tagged('CharacterAdjusted', { characterId, ...stored.adjustment.shape }),
] as const;

export type CharacterEvent = z.infer<(typeof characterEvents)[number]>;
