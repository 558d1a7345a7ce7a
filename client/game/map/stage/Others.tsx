import { useEffect, useState, type CSSProperties } from 'react';
import { radiusOf, type Point } from '../../../../shared/game/client.ts';
import type { HeardSignal } from '../../../connection/index.ts';
import { useTable } from '../../../table/index.ts';
import { isSamePlace, Line, placedAt, Tag, useBoard, type TokenLook } from '../../common/board/index.ts';
import { Pointer } from './Pointer.tsx';
import { Ruler } from './Ruler.tsx';

/** A signal is repeated each second for as long as it holds. */
const FADE_MS = 2000;

/** The latest signal of each type from each sender, until it fades. */
function useHeard(): [key: string, heard: HeardSignal][] {
  const { connection } = useTable();
  const [heard, setHeard] = useState<Record<string, HeardSignal>>({});
  useEffect(() => {
    const timers = new Map<string, number>();
    const stop = connection.onSignal((each) => {
      const key = `${each.from} ${each.signal.type}`;
      const fade = () => setHeard(({ [key]: faded, ...others }) => others);
      clearTimeout(timers.get(key));
      timers.set(key, window.setTimeout(fade, FADE_MS));
      setHeard((others) => ({ ...others, [key]: each }));
    });
    return () => {
      stop();
      timers.forEach(clearTimeout);
      setHeard({});
    };
  }, [connection]);
  return Object.entries(heard);
}

interface DraggedProps {
  dragged: readonly { characterId: string; at: Point }[];
  tokens: readonly TokenLook[];
  who: string;
}

/** Where someone else would put some tokens. It is gone once they are there. */
function Dragged({ dragged, tokens, who }: DraggedProps) {
  const { map } = useBoard();
  const moves = dragged.flatMap(({ characterId, at }) => {
    const token = tokens.find(({ id }) => id === characterId);
    return token && !isSamePlace(token.at, at) ? { token, at } : [];
  });
  const [first] = moves;
  return (
    first && (
      <>
        <Line path={[first.token.at, first.at]} tone="plain" />
        {moves.map(({ token, at }) => (
          <span
            key={token.id}
            className="map-ghost"
            style={{ ...placedAt(at, map), '--feet': 2 * radiusOf(token) } as CSSProperties}
          />
        ))}
        <Tag at={first.at} from={first.token.at} tone="plain">
          {who} moves {moves.length > 1 ? `${moves.length} tokens` : first.token.name}
        </Tag>
      </>
    )
  );
}

/** The pointers, rulers and drags of everyone else. */
export function Others({ tokens }: { tokens: readonly TokenLook[] }) {
  const { seats } = useTable().state;
  return useHeard().map(([key, { from, signal }]) => {
    const who = from === 'gm' ? 'The GM' : (seats[from]?.name ?? 'Someone');
    switch (signal.type) {
      case 'Pointing':
        return <Pointer key={key} at={signal.at} who={who} />;
      case 'Measuring':
        return <Ruler key={key} path={signal.path} tokens={tokens} who={who} />;
      case 'Dragging':
        return <Dragged key={key} dragged={signal.tokens} tokens={tokens} who={who} />;
      default:
        return null;
    }
  });
}
