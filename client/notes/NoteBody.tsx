import Markdown, { type Components } from 'react-markdown';
import { Boundary } from '../ui/Part.tsx';

/** A picture from elsewhere would tell its host who is reading, so only its words show. HTML shows as text by itself. */
const PARTS: Components = {
  img: ({ alt, src }) => (alt === '' ? src : alt),
  a: ({ href, children }) =>
    href && /^(https?:\/\/|mailto:)/i.test(href) ? (
      <a href={href} title={href} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
  h1: 'h4',
  h2: 'h4',
  h3: 'h5',
  h4: 'h5',
  h6: 'h5',
};

export function NoteBody({ text }: { text: string }) {
  return (
    <div className="note-body" dir="auto">
      {/* Thousands of nested quotes are too deep to draw, and the words must still be readable. */}
      <Boundary key={text} fallback={() => <p>{text}</p>}>
        <Markdown components={PARTS}>{text}</Markdown>
      </Boundary>
    </div>
  );
}
