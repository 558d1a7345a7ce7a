/** Format 2 did not say which dice the clock threw. These two can be told by what they were for. */
export function upgradeFormat2Event(event: Record<string, unknown>): Record<string, unknown> {
  if (event.type !== 'DieRolled') return event;
  if (event.purpose === 'stay-alive') return { ...event, occasion: 'stay-alive' };
  return event.kind === 'obstacle' ? { ...event, occasion: 'obstacle' } : event;
}
