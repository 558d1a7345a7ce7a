import { own } from '../own.ts';
import type { OfType } from '../unions.ts';
import type { GameEvent } from '../rules/events.ts';
import { subjectsOf, targetsOf } from '../rules/mentions.ts';
import type { TableEvent } from '../table/events.ts';
import { seenAmong, type Lens } from './lens.ts';

type Fields = { [Type in GameEvent['type']]?: readonly (keyof OfType<GameEvent, Type>)[] };

/** What happens to the whole table, and so is told to all. */
const IN_THE_OPEN = ['EditionChosen', 'CombatStarted', 'RoundStarted', 'CombatEnded', 'SceneEnded'];

/** What can be seen of a revealed NPC: these events, and of them these fields. Anything unlisted is secret. */
const OUTWARD = {
  DieRolled: ['name', 'label', 'targetId', 'success'],
  CharacterRemoved: [],
  CharacterAdjusted: ['fatigue', 'damage', 'dead'],
  CastBegun: ['powerName', 'targets'],
  CastLost: ['powerName', 'cause'],
  PowerCast: ['powerName', 'targets'],
  Shielded: ['powerName'],
  EffectBegan: ['powerName', 'targets'],
  TargetsFreed: ['powerName', 'targets', 'cause'],
  EffectEnded: ['powerName', 'targets', 'cause'],
  UpkeepPaid: ['powerName'],
  Distracted: ['cause'],
  FatigueTaken: [],
  Collapsed: [],
  FatigueEased: ['to'],
  Attacked: ['targetId', 'lethal'],
  Missed: ['targetId'],
  DamageDealt: ['lethal'],
  Marked: ['mark'],
  MarkHealed: ['mark', 'to'],
  DamageCleared: [],
  Stabilised: [],
  Died: [],
  Revived: [],
  JoinedCombat: [],
  JoinedGroup: [],
  LeftCombat: [],
  TurnStarted: [],
  TurnEnded: [],
  Rested: [],
  TechniqueUsed: ['targetId', 'techniqueName', 'again'],
  KiCharged: [],
} as const satisfies Fields;

/** What can be felt of a hidden NPC, when it acts on someone who is seen. */
const FELT = {
  PowerCast: ['powerName', 'targets'],
  EffectBegan: ['powerName', 'targets'],
  TargetsFreed: ['powerName', 'targets'],
  EffectEnded: ['powerName', 'targets'],
  Attacked: ['targetId', 'lethal'],
  Missed: ['targetId'],
  TechniqueUsed: ['targetId', 'again'],
} as const satisfies Fields;

type Least = Omit<typeof OUTWARD, keyof typeof FELT> & typeof FELT;
type Sure<Event extends GameEvent> = Event['type'] extends keyof Least
  ? Extract<keyof Event, 'type' | 'characterId' | 'characterIds' | Least[Event['type']][number]>
  : keyof Event;

/** An event as some viewer is told it. A field that any viewer may be denied is optional. */
export type Told<Event = GameEvent> = Event extends GameEvent
  ? Pick<Event, Sure<Event>> & Partial<Event>
  : never;

/** An event about no character, such as a new home-made power, is the GM's secret unless it is listed. */
export const isForGmAlone = (event: GameEvent) =>
  subjectsOf(event).length === 0 && !IN_THE_OPEN.includes(event.type);

/** G7: as much of an event as the viewer may know, or nothing. The feed's wording is given only this. */
export function disclose(event: GameEvent, lens: Lens): Told | undefined {
  if (isForGmAlone(event)) return lens.isGm ? event : undefined;
  const subjects = subjectsOf(event);
  if (subjects.every((id) => lens.sight(id) === 'whole')) return event;

  const seen = seenAmong(lens, subjects);
  if (seen.length > 0) return pick(event, OUTWARD, 'characterIds' in event ? { characterIds: seen } : {});
  const felt = seenAmong(lens, targetsOf(event));
  if (felt.length === 0) return undefined;
  return pick(
    event,
    FELT,
    'targets' in event ? { targets: felt.map((characterId) => ({ characterId })) } : {},
  );
}

/** An NPC who becomes a hero is seen whole from that entry on, but what their sheet said before stays secret. */
export const withoutNpcSheet =
  (tableEvents: readonly TableEvent[]) =>
  (event: GameEvent): GameEvent =>
    event.type === 'SheetChanged' &&
    tableEvents.some((each) => each.type === 'KindSettled' && each.characterId === event.characterId)
      ? { type: event.type, characterId: event.characterId, from: { kind: 'npc' }, to: { kind: 'hero' } }
      : event;

function pick(event: GameEvent, allowed: Fields, narrowed: object): Told | undefined {
  const fields = own<readonly string[]>(allowed, event.type);
  if (!fields) return undefined;
  const whole: Record<string, unknown> = event;
  const kept: Record<string, unknown> = { type: event.type, characterId: whole.characterId };
  for (const field of fields) kept[field] = whole[field];
  return Object.assign(kept, narrowed) as Told;
}
