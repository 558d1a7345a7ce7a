import type { CreatureTrait } from './creature-trait.ts';

/** E3: what creatures have that heroes do not. */
export const CREATURE_TRAITS: readonly CreatureTrait[] = [];
