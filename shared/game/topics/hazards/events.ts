import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { abilityLowered, abilityRestored, fell, timePassed } from '../../model/events/shared-events.ts';
import { stored } from '../../model/stored.ts';

const characterId = stored.characterRef;
const sides = { characterId, targetId: stored.characterRef };

export const hazardEvents = [
  fell,
  abilityLowered,
  abilityRestored,
  tagged('HazardRan', { characterId, conditionId: stored.id, course: stored.course }),
  /** One of the tests that passing time brings, which the story tells as a count. */
  tagged('HazardMet', { characterId, key: stored.key, passed: z.boolean() }),
  /** The GM gave something that strikes at once. `to` is its kind, such as `poison` or `fire`. */
  tagged('Exposed', { characterId, to: stored.key }),
  /** Fatigue from a hazard has left them unconscious. */
  tagged('Overcome', { characterId }),
  /** What thirst or hunger did is back, after a recovery. */
  tagged('StillWeak', { characterId, key: stored.key }),
  timePassed,
  tagged('TimeStopped', { why: z.enum(['hero-down', 'many-rolls']) }),
  tagged('FlamesFought', { ...sides }),
  tagged('PatientTreated', { ...sides }),
  tagged('PoisonHandled', { characterId }),
] as const;

export type HazardEvent = z.infer<(typeof hazardEvents)[number]>;
