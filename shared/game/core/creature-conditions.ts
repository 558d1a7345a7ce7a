import type { ConditionRules } from './condition-rules.ts';

/** E3: the conditions that only creatures' traits give. */
export const OF_CREATURES = {} satisfies Record<string, ConditionRules>;
