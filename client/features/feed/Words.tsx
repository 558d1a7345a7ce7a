import type { FeedEntry } from '../../../shared/game/client.ts';
import { useSteady } from '../../table/index.ts';
import { Prose } from '../../ui/index.ts';
import { Portrait } from '../pictures/Portrait.tsx';

function Speaker({ id, name }: { id: string; name: string }) {
  const { cast } = useSteady();
  return <Portrait character={cast[id] ?? { id, name }} characters={cast} size="small" />;
}

function Speech({ entry, speech }: { entry: FeedEntry; speech: NonNullable<FeedEntry['speech']> }) {
  const { from, to, words, voicedBy, characterId } = speech;
  return (
    <>
      {characterId !== undefined && (
        <>
          <Speaker id={characterId} name={from} />{' '}
        </>
      )}
      <b title={voicedBy && `Spoken by ${voicedBy}`}>
        {from}
        {/* A hero can be given any name, so their words say whose they are. */}
        {voicedBy !== undefined && entry.by !== 'gm' && <small> ({voicedBy})</small>}
        {to !== undefined && ` to ${to}`}:
      </b>{' '}
      <Prose text={words} />
    </>
  );
}

/** The round's number stands out, so that a long fight can be skimmed. */
const withRound = (text: string) =>
  text.split(/(Round \d+\.)/).map((part, index) =>
    index % 2 ? (
      <b key={index} className="entry-round">
        {part}
      </b>
    ) : (
      part
    ),
  );

/** What an entry says until it is opened. */
export function Words({ entry }: { entry: FeedEntry }) {
  const { type, speech, text, headline, marker } = entry;
  if (type === 'Narrate') return <Prose text={text} />;
  if (speech) return <Speech entry={entry} speech={speech} />;
  return <span className="entry-headline">{marker === 'round' ? withRound(headline) : headline}</span>;
}
