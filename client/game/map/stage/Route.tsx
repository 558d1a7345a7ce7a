import { useMemo } from 'react';
import { lengthOf, radiusOf, toFives } from '../../../../shared/game/client.ts';
import { useObserved } from '../../../browser/observable.ts';
import { StandIn, useKindOf, useTable } from '../../../table/index.ts';
import { Circle, Line, Tag, useBoard, type Carry } from '../../common/board/index.ts';
import { COSTS, describeMove } from '../../common/board/moving.ts';
import { useSignal } from './useSignal.ts';

/** Whether a drag is a move by the rules, or only puts its tokens somewhere. */
export type IsMove = (carry: Carry) => boolean;

function Way({ carry, isMove }: { carry: Carry; isMove: boolean }) {
  const { state } = useTable();
  const { token, via, to } = carry;
  const from = state.characters[token.id]?.at ?? token.at;
  const path = [from, ...via, to];
  const movement = isMove ? state.turn?.movement[token.id] : undefined;
  const { words, tone } = isMove
    ? describeMove(state, token.id, path)
    : { words: `${toFives(lengthOf(path))} ft`, tone: 'blue' as const };
  const gone = (movement?.feet ?? 0) + lengthOf([from, ...via]);
  return (
    <>
      {movement?.limits.map(
        ({ feet, cost }) =>
          feet > gone && (
            <Circle key={cost} faint at={via.at(-1) ?? from} radius={feet - gone} tone={COSTS[cost].tone} />
          ),
      )}
      <Line path={path} tone={tone} />
      <Circle at={to} radius={radiusOf(token)} tone={tone} />
      <Tag at={to} from={path.at(-2)} tone={tone}>
        {words}
      </Tag>
    </>
  );
}

/** Your own drag: where it leads, what that costs, and how far each cost would take you. The others see it too. */
export function Route({ isMove }: { isMove: IsMove }) {
  const { characters } = useTable().state;
  const carry = useObserved(useBoard().carry);
  useSignal(
    useMemo(
      () =>
        carry && {
          type: 'Dragging',
          tokens: Object.entries(carry.places).map(([characterId, at]) => ({ characterId, at })),
        },
      [carry],
    ),
  );
  const way = carry && <Way carry={carry} isMove={isMove(carry)} />;
  const mover = carry && isMove(carry) ? characters[carry.token.id] : undefined;
  return (
    <div aria-live="polite">
      {carry && mover ? (
        <StandIn name="Route" of={mover} character={mover} to={carry.to}>
          {way}
        </StandIn>
      ) : (
        way
      )}
    </div>
  );
}

/** The keys that work in the middle of a drag. */
export function RouteKeys({ isMove }: { isMove: IsMove }) {
  const { state, isGm } = useTable();
  const kindOf = useKindOf();
  const carry = useObserved(useBoard().carry);
  return (
    carry &&
    isMove(carry) && (
      <p className="stage-help board-panel for-keys">
        {!kindOf(state.characters[carry.token.id]) && 'Space adds a bend. '}Esc cancels.
        {isGm && ' Hold Alt to place for free.'}
      </p>
    )
  );
}
