import { memo } from 'react';
import Markdown, { type Components } from 'react-markdown';
import { Boundary } from '../../ui/index.ts';
import { NOTE_MARKDOWN } from './markdown.ts';
import { LinksToNotes, NoteLink } from './NoteLinks.tsx';

/** A picture from elsewhere would tell its host who is reading, so only its words show. */
const PARTS: Components = {
  img: ({ alt, src }) => (alt === '' ? src : alt),
  a: ({ href, children }) => (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  ),
  cite: ({ title }) => <NoteLink title={title} />,
  input: ({ checked }) => <input type="checkbox" checked={checked} disabled aria-label="Done" />,
  table: ({ children }) => (
    <div className="note-table" role="group" aria-label="Table" tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
  h1: 'h4',
  h2: 'h4',
  h3: 'h5',
  h4: 'h5',
  h6: 'h5',
};

/** A long note takes a tenth of a second to parse, so it is not drawn again as others play. */
export const NoteBody = memo(function NoteBody({ text }: { text: string }) {
  return (
    <div className="note-body">
      {/* Thousands of nested quotes are too deep to draw, and the words must still be readable. */}
      <Boundary key={text} fallback={() => <p>{text}</p>}>
        <LinksToNotes>
          <Markdown remarkPlugins={NOTE_MARKDOWN} components={PARTS}>
            {text}
          </Markdown>
        </LinksToNotes>
      </Boundary>
    </div>
  );
});
