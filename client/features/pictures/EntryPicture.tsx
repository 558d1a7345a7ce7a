import { use, useMemo } from 'react';
import type { FeedEntry } from '../../../shared/game/client.ts';
import { PictureSource, useSteady } from '../../table/index.ts';
import { LargePicture } from './LargePicture.tsx';

/** The server sends it to those who are shown that entry, so the entry is named in asking. */
function Narrated({ id, entry: { seq, text } }: { id: string; entry: FeedEntry }) {
  const outer = use(PictureSource);
  const source = useMemo(() => outer && { ...outer, at: seq }, [outer, seq]);
  return (
    <PictureSource value={source}>
      <LargePicture id={id} label={text} />
    </PictureSource>
  );
}

function Handed({ noteId }: { noteId: string }) {
  const note = useSteady().notes[noteId];
  return note?.kind === 'handout' && note.picture ? (
    <LargePicture id={note.picture} label={note.title} />
  ) : null;
}

/** The picture of a narration, or the one that an entry's handout has now. Most entries have none. */
export function EntryPicture({ entry }: { entry: FeedEntry }) {
  const { picture, type, noteId } = entry;
  if (picture) return <Narrated id={picture} entry={entry} />;
  return type === 'RevealNote' && noteId ? <Handed noteId={noteId} /> : null;
}
