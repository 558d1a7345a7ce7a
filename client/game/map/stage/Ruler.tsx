import { useMemo } from 'react';
import {
  between,
  distanceBetween,
  lengthOf,
  radiusOf,
  toFives,
  type Point,
} from '../../../../shared/game/client.ts';
import { useObserved, type Observable } from '../../../browser/observable.ts';
import { isSamePlace, Line, Tag, type Drag, type Press, type TokenLook } from '../../common/board/index.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { useSignal } from './useSignal.ts';

/** It stays on the map once it is let go, so that it can be read with the finger out of the way. */
export type Measure = { path: Point[]; isHeld: boolean } | undefined;

/** A ruler's ends hold to the middles of the tokens under them. */
export function measuring(measure: Observable<Measure>, tokens: readonly TokenLook[], press: Press): Drag {
  const fixed = [press.token?.at ?? press.at];
  let end = press.at;
  const show = (isHeld: boolean) => measure.set({ path: [...fixed, end], isHeld });
  return {
    move(at) {
      end = tokens.find((token) => between(token.at, at) <= radiusOf(token))?.at ?? at;
      show(true);
    },
    bend() {
      if (fixed.length + 1 < LIMITS.pointsPerRuler) fixed.push(end);
    },
    drop: () => show(false),
    cancel: () => measure.set(undefined),
  };
}

/** From one token straight to another, it is the distance that the rules use (B2). */
function feetAlong(path: Point[], tokens: readonly TokenLook[]) {
  const [from, to] = path.map((point) => tokens.find(({ at }) => isSamePlace(at, point)));
  return path.length === 2 && from && to ? distanceBetween(from, to) : toFives(lengthOf(path));
}

export function Ruler({ path, tokens, who }: { path: Point[]; tokens: readonly TokenLook[]; who?: string }) {
  const end = path.at(-1);
  const tone = who ? 'plain' : 'blue';
  return (
    end && (
      <>
        <Line path={path} tone={tone} />
        <Tag at={end} from={path.at(-2)} tone={tone}>
          {who && `${who}: `}
          {feetAlong(path, tokens)} ft
        </Tag>
      </>
    )
  );
}

export function OwnRuler({
  measure,
  tokens,
}: {
  measure: Observable<Measure>;
  tokens: readonly TokenLook[];
}) {
  const now = useObserved(measure);
  useSignal(useMemo(() => (now?.isHeld ? { type: 'Measuring', path: now.path } : undefined), [now]));
  return <div aria-live="polite">{now && <Ruler path={now.path} tokens={tokens} />}</div>;
}
