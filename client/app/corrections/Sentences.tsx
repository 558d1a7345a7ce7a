import { useState } from 'react';
import { counted } from '../../../shared/english.ts';
import type { CorrectionPreview } from '../../connection/index.ts';
import { Badge, Button } from '../../ui/index.ts';

const TONES = { dropped: 'red', revised: 'gold', restored: 'green' } as const;
const KNOCK_ONS = Object.keys(TONES) as (keyof typeof TONES)[];

interface SentencesProps {
  first: CorrectionPreview;
  readOn: (skip: number) => Promise<CorrectionPreview | undefined>;
}

/** What a correction would do to each entry, a page at a time. */
export function Sentences({ first, readOn }: SentencesProps) {
  const [pages, setPages] = useState([first]);
  const [pending, setPending] = useState(false);
  const { more, sentences, arithmetic } = pages.at(-1) ?? first;
  const lines = pages.flatMap((page) =>
    page.arithmetic.map((sums, index) => ({ sums, sentence: page.sentences[index] ?? '' })),
  );
  const closing = sentences.slice(arithmetic.length).map((sentence) => ({ sentence, sums: [] }));
  const kinds = KNOCK_ONS.filter((kind) => first[kind].length);
  const knockOnOf = (sentence: string) =>
    kinds.find((kind) => first[kind].some((seq) => sentence.startsWith(`#${seq} `)));

  async function showMore() {
    setPending(true);
    const page = await readOn(lines.length);
    if (page) setPages([...pages, page]);
    setPending(false);
  }

  return (
    <>
      {first.summary.length > 0 && (
        <ul className="consequences-summary" aria-label="What it comes to">
          {first.summary.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {kinds.length > 0 && (
        <div className="row">
          {kinds.map((kind) => (
            <Badge key={kind} tone={TONES[kind]}>
              {counted(first[kind].length, 'later entry', 'later entries')} {kind}
            </Badge>
          ))}
        </div>
      )}
      <ol className="consequences" aria-label="Consequences">
        {[...lines, ...closing].map(({ sentence, sums }) => {
          const kind = knockOnOf(sentence);
          return (
            <li key={sentence} className={kind && `knock-on tone-${TONES[kind]}`}>
              {sentence}
              {sums.map((line, index) => (
                <p key={index} className="hint">
                  {line}
                </p>
              ))}
            </li>
          );
        })}
      </ol>
      {more > 0 && (
        <Button small pending={pending} onClick={() => void showMore()}>
          Read on
        </Button>
      )}
    </>
  );
}
