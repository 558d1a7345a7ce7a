import { useEffect } from 'react';
import { between, isInArea, type CharacterView, type Point } from '../../../../shared/game/client.ts';
import { sameJson } from '../../../../shared/json.ts';
import { listedNames } from '../../../../shared/names.ts';
import { useSeat, type AreaProps } from '../../../table/index.ts';
import { ifAny, PickMany, Select } from '../../../ui/fields/index.ts';
import { classes, Disclosure } from '../../../ui/index.ts';
import { Board, Circle, lookOf } from '../../common/board/index.ts';
import { isPlaced } from '../../common/board/moving.ts';
import './AreaPicker.css';

const SPOT = 'spot';
const toTenths = (feet: number) => Math.round(feet * 10) / 10;
const namesOf = (characters: CharacterView[]) => listedNames(characters.map(({ name }) => name));

/** Whom an area's user may not mean to catch. */
function warningFor(user: CharacterView, caught: CharacterView[]) {
  const friends = caught.filter(({ id, side }) => side === user.side && id !== user.id);
  return [
    caught.includes(user) && `${user.name} is inside it too.`,
    friends.length === 1 && `${namesOf(friends)} is on your side.`,
    friends.length > 1 && `${friends.length} are friends.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** B6: places an area by pointing, and lights up whom it catches. */
export function AreaPicker({ state, value, onChange, radius, userId = '', isAround, sparesUser }: AreaProps) {
  const { isGm } = useSeat();
  const { except = [], ids } = value;
  const user = state.characters[userId];
  const fixed = isAround ? user?.at : undefined;
  const at = fixed ?? value.at;
  useEffect(() => {
    if (fixed && !sameJson(fixed, value.at)) onChange({ ...value, at: fixed });
  });
  if (!state.map) return null;

  const from = at ?? user?.at ?? { x: 0, y: 0 };
  const placed = Object.values(state.characters).filter(isPlaced);
  const living = placed
    .filter(({ id, dead }) => !dead && !(sparesUser && id === userId))
    .sort((one, other) => between(from, one.at) - between(from, other.at));
  const inside = living.filter((each) => at && isInArea(each, { at, radius })).map(({ id }) => id);
  const caught = living.filter(({ id }) => ids.includes(id) || (inside.includes(id) && !except.includes(id)));
  const point = (centre?: Point) => onChange({ at: centre, except: undefined, ids: [] });

  return (
    <>
      <p role="status" className={classes('area-catch', !at && 'hint')}>
        {!at && `Press where it falls. Its radius is ${radius} ft.`}
        {at && (caught.length > 0 ? `Catches ${namesOf(caught)}.` : 'Catches no one.')}{' '}
        {user && <b>{warningFor(user, caught)}</b>}
      </p>
      <div className="board-inset">
        <Board
          label="Where the area falls"
          map={state.map}
          tokens={placed.map((each) => ({ ...lookOf(state, each), selected: caught.includes(each) }))}
          keepInView={at}
          aiming={!fixed}
          onPress={(press) => fixed ?? point({ x: toTenths(press.at.x), y: toTenths(press.at.y) })}
        >
          {at && <Circle at={at} radius={radius} />}
        </Board>
      </div>
      {!fixed && (
        <Select
          label="Centre it on"
          required
          options={[
            at
              ? { value: SPOT, label: 'The spot that you pressed' }
              : { value: '', label: 'Someone, or a spot' },
            ...placed.flatMap(({ id, name, dead }) => (dead ? [] : { value: id, label: name })),
          ]}
          value={at ? (placed.find((each) => sameJson(each.at, at))?.id ?? SPOT) : ''}
          onChange={(id) => point(state.characters[id]?.at ?? at)}
        />
      )}
      {isGm && at && (
        <Disclosure summary="Add or leave out anyone" startOpen={except.length + ids.length > 0}>
          <PickMany
            label="Caught"
            options={living.map(({ id, name }) => ({ value: id, label: name }))}
            values={caught.map(({ id }) => id)}
            onChange={(ticked) =>
              onChange({
                at,
                except: ifAny(inside.filter((id) => !ticked.includes(id))),
                ids: ticked.filter((id) => !inside.includes(id)),
              })
            }
          />
        </Disclosure>
      )}
    </>
  );
}
