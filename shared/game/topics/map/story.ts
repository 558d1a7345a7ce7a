import { allWho } from '../../../engine/index.ts';
import { stopped } from '../../../english.ts';
import type { OfType } from '../../../unions.ts';
import type { MapEvent } from '../../model/events/map-events.ts';
import { toFives } from '../../model/geometry.ts';
import { who } from '../../rules/wording/phrases.ts';
import type { NarrationContext, Sentences, Story, Told } from '../../rules/wording/story.ts';
import type { MapCommand } from './commands.ts';

const disclosure = {
  MapSet: 'public',
  MapRemoved: 'public',
  Sketched: 'public',
  Erased: 'public',
  Placed: { revealed: ['at', 'why'] },
  Moved: { revealed: ['feet'] },
  SetDown: { revealed: ['carrierId', 'isParted'] },
} as const;

type Of<Type extends MapEvent['type']> = OfType<Told<MapEvent, typeof disclosure>, Type>;

const allOf = (events: { characterId: string }[]) => ({
  characterIds: events.map(({ characterId }) => characterId),
});

/** An arrival and a shove are told by their own events. */
function placed(context: NarrationContext, events: Of<'Placed'>[]): string | undefined {
  const chosen = events.filter(({ why }) => why === undefined);
  const [on, off] = [chosen.filter(({ at }) => at), chosen.filter(({ at }) => !at)];
  const sentences = [
    on.length > 0 &&
      `${allWho(context, allOf(on), 'take')} ${on.length > 1 ? 'new places' : 'a new place'} on the map.`,
    off.length > 0 && `${allWho(context, allOf(off), 'leave')} the map.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

const sentences: Sentences<MapEvent, typeof disclosure> = {
  MapSet: (_context, { isChange }) => (isChange ? 'The GM changes the map.' : 'The GM lays out a map.'),
  MapRemoved: (_context, { isReplaced }) => (isReplaced ? undefined : 'The GM puts the map away.'),
  Sketched(_context, { sketches: [first], isNew }) {
    if (isNew) return undefined;
    return first?.text ? stopped(`The GM labels the map: ${first.text}`) : 'The GM draws on the map.';
  },
  Erased: () => 'The GM erases from the map.',
  Placed: (context, event) => placed(context, [event]),
  Moved: (context, event) =>
    `${who(context, event)} moves ${toFives(event.feet) > 0 ? `${toFives(event.feet)} ft` : 'a little'}.`,
  Carried: () => undefined,
  SetDown: (context, event) =>
    event.isParted && context.sight(event.carrierId) !== 'hidden'
      ? `${who(context, event)} is no longer on ${context.name(event.carrierId)}.`
      : undefined,
  AreaPlaced: (_context, { isEmpty }) => (isEmpty ? 'No one is in the area.' : undefined),
  FellShort: (_context, { feet, reach }) =>
    `It is now out of reach, at ${feet} ft against ${reach} ft, and stands as it was played.`,
};

export const mapStory: Story<MapCommand, MapEvent> = {
  disclosure,
  sentences,
  asides: ['Placed', 'Moved', 'SetDown', 'FellShort'],
  joint: {
    Placed: placed,
    Moved: (context, events: Of<'Moved'>[]) => `${allWho(context, allOf(events), 'close')} in.`,
  },
  routine: ['MapSet', 'MapRemoved', 'Sketched', 'Erased', 'Placed', 'Moved'],
  annotate: (_context, event: MapEvent) =>
    event.type === 'AreaPlaced' ? { notes: [`An area with a radius of ${event.radius} ft`] } : undefined,
};
