import { createContext, use } from 'react';
import { directionOf, Disclosure } from '../../ui/index.ts';

/** A saved file's own handouts, by note. */
export const HeldHandouts = createContext<Record<string, string>>({});

/** As it was typed, since a Markdown parser would take a saved file past its size. */
export function HeldHandout({ noteId }: { noteId: string }) {
  const text = use(HeldHandouts)[noteId];
  if (!text) return null;
  return (
    <Disclosure summary="Read it">
      <p className="story held-handout" dir={directionOf(text)}>
        {text}
      </p>
    </Disclosure>
  );
}
