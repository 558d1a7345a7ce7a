import type { Clock } from '../../../engine/index.ts';
import type { SharedEvent } from '../../model/events/shared-events.ts';

interface ClockRoll {
  occasion?: string;
  characterId: string;
  name: string;
}

/** G6: a die of the clock's is known by its fight, round, occasion, roller and name, and by how many like it came `before`. */
export function clockKeyOf({ period, tick }: Clock, roll: ClockRoll, before: readonly SharedEvent[]): string {
  const { occasion = '', characterId, name } = roll;
  const [what, whose = characterId] = occasion.split(':');
  const alike = before
    .slice(before.findLastIndex(({ type }) => type === 'RoundStarted') + 1)
    .filter(
      (event) =>
        event.type === 'DieRolled' &&
        event.occasion === occasion &&
        event.characterId === characterId &&
        event.name === name,
    );
  return [period, tick, what, whose, name, alike.length].join(' ');
}

export function clockDiceIn(events: readonly SharedEvent[], clock?: Clock) {
  const dice = events.flatMap((event, index) => {
    if (event.type === 'CombatStarted') clock = { period: event.combatId, tick: 0 };
    if (event.type === 'RoundStarted' && clock) clock = { period: clock.period, tick: event.round };
    if (event.type !== 'DieRolled' || event.occasion === undefined || !clock) return [];
    const { characterId, name, nth } = event;
    return { key: clockKeyOf(clock, event, events.slice(0, index)), characterId, name, nth };
  });
  return { dice, clock };
}
