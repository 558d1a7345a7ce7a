import type { Entry, Revision } from '../../engine/model/entry.ts';
import { bodyOf, isStruck } from '../../engine/log/fold.ts';
import { subjectsOf } from '../../engine/messages/mentions.ts';
import type { EntryProjection } from '../../engine/projections/entries.ts';
import { narrate, type FeedContext } from '../../engine/views/narrate.ts';
import { entryViewpoint } from '../../engine/views/viewpoint.ts';
import { highlightsOf } from '../view/narration.ts';
import type { GameEvent } from '../topics/index.ts';
import type { Highlight } from '../rules/wording/story.ts';

export interface Figure {
  id: string;
  name: string;
  isHero: boolean;
}

/** One thing in an entry that a recap may tell. Of summoned creatures, only the heroes' own count. */
export type Moment = (Highlight | { kind: 'narration' | 'speech' | 'handout' }) & {
  who?: Figure[];
  text?: string;
  noteId?: string;
};

function momentsOfTable(context: FeedContext, body: Entry | Revision): Moment[] {
  const [event] = body.tableEvents;
  const isNpcSpeech = event?.type === 'Said' && !event.from && (event.characterId ?? event.as) !== undefined;
  const kind =
    event?.type === 'NoteRevealed'
      ? 'handout'
      : body.command.type === 'Narrate'
        ? 'narration'
        : isNpcSpeech && 'speech';
  const told = kind && narrate(context, body);
  return kind && told ? [{ kind, text: told.sentences.join(' '), noteId: told.noteId }] : [];
}

function momentsOfGame({ now, viewer }: FeedContext, body: Entry | Revision): Moment[] {
  const viewpoint = entryViewpoint(now, body, viewer);
  const figureOf = (id: string): Figure => ({
    id,
    name: viewpoint.name(id),
    isHero: body.participants[id]?.sight === 'whole',
  });
  const isByHero = subjectsOf(body.command).some((id) => figureOf(id).isHero);
  return highlightsOf(body.events as GameEvent[], viewpoint)
    .filter(({ kind }) => kind !== 'summoned' || isByHero)
    .map(({ characterIds, ...highlight }) => ({
      ...highlight,
      who: ['fighting', 'friendly', 'summoned', 'down'].includes(highlight.kind)
        ? characterIds.map(figureOf)
        : undefined,
    }));
}

/** What was taken back has none. */
export const MOMENTS: EntryProjection<Moment[]> = {
  name: 'moments',
  *valueOf(context, current) {
    if (isStruck(current)) return undefined;
    const body = bodyOf(current);
    const moments = [...momentsOfGame(context, body), ...momentsOfTable(context, body)];
    yield;
    return moments.length > 0 ? moments : undefined;
  },
};
