import { useState } from 'react';
import { between, distanceBetween, type Point, type TableView } from '../../../../shared/game/client.ts';
import { OptionalSelect } from '../../../ui/fields/index.ts';
import { Notice } from '../../../ui/index.ts';
import { Board, Line, lookOf, looksOf, restingPlace } from '../../common/board/index.ts';
import { isPlaced, placeBeside } from '../../common/board/moving.ts';

interface PlaceFieldsProps {
  state: TableView;
  characterId: string;
  via?: readonly Point[];
  value: Point | null;
  onChange: (at: Point) => void;
}

/** Where a character is to stand: next to someone, by name, or anywhere on a small map. */
export function PlaceFields({ state, characterId, via = [], value, onChange }: PlaceFieldsProps) {
  const [nextToId, setNextToId] = useState<string>();
  const { map, characters } = state;
  const character = characters[characterId];
  if (!map || !character) return <Notice>There is no map.</Notice>;

  const mover = { ...character, at: character.at ?? value ?? { x: 0, y: 0 } };
  const others = Object.values(characters)
    .filter(isPlaced)
    .filter(({ id }) => id !== characterId)
    .sort((one, other) => between(mover.at, one.at) - between(mover.at, other.at));
  const token = value && { ...lookOf(state, { ...character, at: value }), movable: true, pressed: true };

  function pointAt(at: Point) {
    setNextToId(undefined);
    onChange(at);
  }

  return (
    <>
      <OptionalSelect
        label="Next to"
        none="No one"
        hint="Or press a spot on the map."
        options={others.map((each) => ({
          value: each.id,
          label: character.at ? `${each.name}, ${distanceBetween(mover, each)} ft away` : each.name,
        }))}
        value={nextToId}
        onChange={(id) => {
          const target = others.find((each) => each.id === id);
          setNextToId(id);
          if (target) onChange(placeBeside(state, map, mover, target));
        }}
      />
      <div className="board-inset">
        <Board
          label="Where to"
          map={map}
          tokens={[...(token ? [token] : []), ...looksOf(state).filter(({ id }) => id !== characterId)]}
          keepInView={value ?? undefined}
          aiming
          onPress={({ at }) => pointAt(restingPlace({ at, size: character.size }, map))}
          onMove={({ to }) => pointAt(to)}
        >
          {character.at && value && <Line path={[character.at, ...via, value]} />}
        </Board>
      </div>
    </>
  );
}
