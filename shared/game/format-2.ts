type Stored = Record<string, unknown>;

const isCrash = ({ purpose, against }: Stored) =>
  purpose === 'stay-up' || (against as [string][] | null)?.some(([key]) => key === 'wood' || key === 'stone');

/** Format 2 did not say which dice the clock threw. They can be told by what they were for, or what they follow. */
export function upgradeFormat2Events(events: Stored[]): Stored[] {
  let inOrdeal: unknown;
  return events.map((event) => {
    const { type, characterId, purpose, kind, what } = event;
    if (type === 'UsedThisRound' || type === 'TurnStarted')
      inOrdeal = what === 'ordeal' ? characterId : undefined;
    if (type !== 'DieRolled') return event;
    if (purpose === 'stay-alive') return { ...event, occasion: 'stay-alive' };
    if (kind === 'obstacle') return { ...event, occasion: 'obstacle' };
    if (isCrash(event)) return { ...event, occasion: 'crash' };
    return characterId === inOrdeal ? { ...event, occasion: 'ordeal' } : event;
  });
}
