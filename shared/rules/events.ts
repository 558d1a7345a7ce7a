import { z } from 'zod';
import { characterEvents } from './characters/events.ts';
import { convictionEvents } from './conviction/events.ts';
import { damageEvents } from './damage/events.ts';
import { diceEvents } from './dice/schemas.ts';
import { kiEvents } from './ki/events.ts';
import { powerEvents } from './powers/events.ts';
import { turnEvents } from './turns/events.ts';
import { upkeepEvents } from './upkeep/events.ts';

export const gameEvent = z.discriminatedUnion('type', [
  ...diceEvents,
  ...characterEvents,
  ...powerEvents,
  ...upkeepEvents,
  ...damageEvents,
  ...turnEvents,
  ...kiEvents,
  ...convictionEvents,
]);
export type GameEvent = z.infer<typeof gameEvent>;
