import {
  between,
  costOfMove,
  distanceBetween,
  pointAlong,
  SQUARE,
  type CharacterView,
  type Point,
} from '../../../../shared/game/client.ts';
import { SendRefusal, useCommand, useKindOf, useTable } from '../../../table/index.ts';
import { Button } from '../../../ui/index.ts';
import { charactersIn } from '../../common/grouping.ts';
import { whyHelpless } from '../../common/helpless.ts';
import { useOwnHeroes } from '../../common/ownHeroes.ts';
import { isSamePlace, restingPlace } from '../../common/board/grid.ts';
import { isSteered, mountIn } from '../../common/mounted.ts';
import { describeMove, isOutOfTurn, isPlaced, mayMove, placeBeside } from '../../common/board/moving.ts';

/** Whoever has the turn, if that is one character of this viewer's. Or else a hero of theirs who is free to move. A mount moves for its rider. */
function useMover() {
  const table = useTable();
  const { state } = table;
  const heroes = useOwnHeroes().filter(({ id }) => !isOutOfTurn(state, id));
  const kindOf = useKindOf();
  const acting = charactersIn(state, state.turn?.acting ?? []).filter(
    (each) => !kindOf(each) && !isSteered(state, each),
  );
  return [...(acting.length === 1 ? acting : []), ...heroes]
    .map((each) => mountIn(state, each) ?? each)
    .filter(isPlaced)
    .find((each) => mayMove(table, each) && !whyHelpless(each));
}

/** Walks up to whoever is pressed. If that takes more than the cheapest move, it also offers to go part of the way. */
export function MoveTo({ character: target }: { character: CharacterView }) {
  const { state } = useTable();
  const mover = useMover();
  const sender = useCommand();
  const isCreature = !useKindOf()(target);
  const { map } = state;
  if (!map || !mover || !isCreature || !isPlaced(target) || distanceBetween(mover, target) <= SQUARE)
    return null;

  const beside = placeBeside(state, map, mover, target);
  const movement = state.turn?.movement[mover.id];
  const costTo = (to: Point) => movement && costOfMove(movement, between(mover.at, to));
  const cheapest = movement?.limits.find(({ feet }) => feet - movement.feet >= SQUARE / 2);
  const stride = (cheapest?.feet ?? 0) - (movement?.feet ?? 0);
  // The nearest square may be a little too far.
  const partWay =
    cheapest &&
    between(mover.at, beside) > stride + SQUARE / 2 &&
    [stride, stride - SQUARE / 2]
      .map((feet) => restingPlace({ ...mover, at: pointAlong(mover.at, beside, feet) }, map))
      .find((to) => costTo(to) === cheapest.cost && !isSamePlace(to, mover.at));

  const button = (verb: string, to: Point) => (
    <Button
      small
      detail={describeMove(state, mover.id, [mover.at, to]).words}
      pending={sender.pending}
      onClick={({ currentTarget }) => {
        // The button goes once they are there, so the panel keeps the focus.
        currentTarget.closest<HTMLElement>('[tabindex]')?.focus();
        void sender.send({ type: 'Move', characterId: mover.id, to });
      }}
    >
      {verb} {target.name}
    </Button>
  );
  return (
    <>
      {(!movement || costTo(beside)) && button('Move to', beside)}
      {partWay && button('Move toward', partWay)}
      <SendRefusal sender={sender} />
    </>
  );
}
