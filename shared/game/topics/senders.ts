import type { Mentions } from '../../engine/index.ts';
import { own } from '../../own.ts';
import type { OfType } from '../../unions.ts';
import type { Senders } from '../rules/play/topic.ts';
import { gather, type GameCommand, type GameEvent } from './index.ts';

type AnySender = Omit<NonNullable<Senders<GameCommand>[GameCommand['type']]>, 'controlled'> & {
  controlled?: readonly string[];
};

export const SENDERS = gather<Record<string, AnySender>>(({ senders }) => senders);

/** A move is one only where it is counted, and then even if its action was paid by the move before. */
const isAct = (event: GameEvent): event is OfType<GameEvent, 'DieRolled' | 'ActionTaken' | 'Moved'> =>
  event.type === 'DieRolled' ||
  event.type === 'ActionTaken' ||
  (event.type === 'Moved' && event.soFar !== undefined);

/** V1: whose rolls an entry closes: those who act in it or end their turn. */
export function closedIn(command: Mentions, events: readonly GameEvent[]): string[] {
  const { who, acts } = own(SENDERS, command.type) ?? {};
  const isDeed = acts ?? events.some((event) => isAct(event) && event.characterId === command.characterId);
  const actors = who === 'owner' && isDeed && command.characterId !== undefined ? [command.characterId] : [];
  for (const event of events) if (event.type === 'TurnEnded') actors.push(...event.characterIds);
  return actors;
}
