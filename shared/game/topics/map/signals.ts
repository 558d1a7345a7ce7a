// What people do on the map before, or without, changing it.
import { z } from 'zod';
import { LIMITS } from '../../../limits.ts';
import { characterRef, defineSignal, distinctBy, tagged } from '../../../engine/index.ts';

/** A pointer can stray off the map, so this only keeps the numbers sane. */
const feet = z.number().min(-1e6).max(1e6);
const point = z.strictObject({ x: feet, y: feet });

export const MAP_SIGNALS = [
  defineSignal({ schema: tagged('Pointing', { at: point }) }),
  defineSignal({
    schema: tagged('Measuring', { path: z.array(point).min(1).max(LIMITS.pointsPerRuler) }),
    // It often starts from someone hidden, and would show where they stand.
    fromGm: () => undefined,
  }),
  defineSignal({
    schema: tagged('Dragging', {
      tokens: z
        .array(z.strictObject({ characterId: characterRef, at: point }))
        .min(1)
        .max(LIMITS.charactersPerTable)
        .refine(
          distinctBy(({ characterId }: { characterId: string }) => characterId),
          'names a character twice',
        ),
    }),
    leadsTo: 'Move',
    fromGm(signal, viewpoint) {
      const tokens = signal.tokens.filter(({ characterId }) => viewpoint.sight(characterId) !== 'hidden');
      return tokens.length > 0 ? { ...signal, tokens } : undefined;
    },
  }),
];

export type MapSignal = z.infer<(typeof MAP_SIGNALS)[number]['schema']>;
