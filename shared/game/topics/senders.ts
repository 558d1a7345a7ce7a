import type { Mentions } from '../../engine/index.ts';
import { own } from '../../own.ts';
import type { Senders } from '../rules/play/topic.ts';
import { gather, type GameCommand, type GameEvent } from './index.ts';

type AnySender = Omit<NonNullable<Senders<GameCommand>[GameCommand['type']]>, 'controlled'> & {
  controlled?: readonly string[];
};

export const SENDERS = gather<Record<string, AnySender>>(({ senders }) => senders);

/** V1: whose rolls an entry closes: those who act in it or end their turn. */
export function closedIn(command: Mentions, events: readonly GameEvent[]): string[] {
  const { who, acts } = own(SENDERS, command.type) ?? {};
  const isDeed =
    acts ??
    events.some(
      (event) =>
        (event.type === 'DieRolled' || event.type === 'ActionTaken') &&
        event.characterId === command.characterId,
    );
  const actors = who === 'owner' && isDeed && command.characterId !== undefined ? [command.characterId] : [];
  return [...actors, ...events.flatMap((event) => (event.type === 'TurnEnded' ? event.characterIds : []))];
}
