import { useState, type CSSProperties } from 'react';
import { between, radiusOf, type FeedEntry } from '../../../../shared/game/client.ts';
import { newsIn } from '../../../features/feed/news.ts';
import { useEntries } from '../../../features/feed/useEntries.ts';
import { useLive, useTable } from '../../../table/index.ts';
import { classes, useHasLasted } from '../../../ui/index.ts';
import { Drawing, placedAt, useBoard, type TokenLook } from '../../common/board/index.ts';
import './Blows.css';

const SHOWN_MS = 4000;

/** From the rim of one token to the rim of the other, or nearly all the way if they touch. */
function Arrow({ from, to, hit }: { from: TokenLook; to: TokenLook; hit: boolean }) {
  const feet = between(from.at, to.at);
  const start = Math.min(radiusOf(from), 0.3 * feet);
  const end = Math.max(feet - radiusOf(to), 0.75 * feet);
  const head = Math.min(2.5, 0.2 * feet);
  const angle = (Math.atan2(to.at.y - from.at.y, to.at.x - from.at.x) * 180) / Math.PI;
  const d = `M${start} 0H${end}m${-head} ${-0.7 * head}l${head} ${0.7 * head}l${-head} ${0.7 * head}`;
  return (
    <g transform={`translate(${from.at.x} ${from.at.y}) rotate(${angle})`}>
      <g className={classes('blow', hit && 'hit')}>
        <path className="under" d={d} />
        <path d={d} />
      </g>
    </g>
  );
}

/** Who struck at whom in an entry, drawn on a board. Whoever has no token there is left out. */
export function Blows({ entry, tokens }: { entry: FeedEntry; tokens: readonly TokenLook[] }) {
  const { map } = useBoard();
  const tokenOf = (id?: string) => tokens.find((token) => token.id === id);
  const blows = entry.undone ? [] : (entry.blows ?? []);
  const struck = tokens.filter(({ id }) => blows.some(({ to, hit }) => to === id && hit));
  return (
    <>
      <Drawing className="blows">
        {blows.map((blow, index) => {
          const [from, to] = [tokenOf(blow.from), tokenOf(blow.to)];
          return from && to && from !== to && <Arrow key={index} from={from} to={to} hit={blow.hit} />;
        })}
      </Drawing>
      {struck.map((token) => (
        <span
          key={token.id}
          className={classes('blow-lands', entry.standout === 'critical' && 'critical')}
          style={{ ...placedAt(token.at, map), '--feet': 2 * radiusOf(token) } as CSSProperties}
        />
      ))}
    </>
  );
}

function Passing(props: Parameters<typeof Blows>[0]) {
  return useHasLasted(true, SHOWN_MS) ? null : <Blows {...props} />;
}

function Replayed({ seq, tokens }: { seq: number; tokens: readonly TokenLook[] }) {
  const entry = newsIn(useEntries(false).entries);
  return entry?.rev === seq && <Blows key={seq} entry={entry} tokens={tokens} />;
}

/** The blows of the newest entry for a moment, or those of a replay's entry for as long as it is on show. */
export function TableBlows({ tokens }: { tokens: readonly TokenLook[] }) {
  const { replay } = useTable();
  const live = useLive();
  const [seenUpTo, setSeenUpTo] = useState(live.seq);
  // A saved session can be wound back.
  if (replay ? seenUpTo !== live.seq : seenUpTo > live.seq) setSeenUpTo(replay ? live.seq : live.seq - 1);
  if (replay) return <Replayed seq={replay.seq} tokens={tokens} />;
  // A turn often ends at once, which must not wipe its blow away.
  const entry = newsIn(live.entries.filter(({ routine }) => !routine));
  return entry?.blows && entry.rev > seenUpTo && <Passing key={entry.rev} entry={entry} tokens={tokens} />;
}
