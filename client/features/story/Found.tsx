import { memo } from 'react';
import { directionOf } from '../../ui/index.ts';
import { excerptOf } from './excerpts.ts';

/** A search result, cut down to its matches, which are marked. */
export const Found = memo(function Found({ text, words }: { text: string; words: string }) {
  return (
    <bdi dir={directionOf(text)}>
      {excerptOf(text, words).map((piece, index) =>
        piece.isMatch ? <mark key={index}>{piece.text}</mark> : piece.text,
      )}
    </bdi>
  );
});
