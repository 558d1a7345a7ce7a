import type { TableView } from '../../../../shared/game/client.ts';
import { useTable, type CommandOf, type Sender } from '../../../table/index.ts';
import { Button } from '../../../ui/index.ts';
import { useOpenForm } from '../../common/controls/useOpenForm.tsx';
import { isPresent } from '../../common/grouping.ts';
import { shipsIn } from '../fleet/fleet.ts';

const [WIDTH, HEIGHT] = [600, 400];

const CORNERS = [
  { x: 0, y: 0 },
  { x: WIDTH, y: 0 },
  { x: WIDTH, y: HEIGHT },
  { x: 0, y: HEIGHT },
];

const OPEN_SEA: CommandOf<'SetMap'> = {
  type: 'SetMap',
  width: WIDTH,
  height: HEIGHT,
  sketches: [{ colour: 'water', filled: true, points: CORNERS }],
};

/** Each side in a column of its own, a few rounds' sailing apart. */
function inColumns(state: TableView, shipId: string) {
  const ships = shipsIn(state).filter((each) => each.id === shipId || isPresent(state, each));
  return (['ally', 'neutral', 'foe'] as const).flatMap((side, column) =>
    ships
      .filter((each) => each.side === side)
      .map(({ id }, row, { length }) => ({
        characterId: id,
        at: { x: (WIDTH * (column + 2)) / 6, y: Math.round((HEIGHT * (row + 1)) / (length + 1)) },
      })),
  );
}

/** Lays out open water, with this ship on it and all the others that are in the scene. A map too small to sail on is removed first, by its form. */
export function SeaMap({ shipId, sender }: { shipId: string; sender: Sender }) {
  const { state } = useTable();
  async function layOut() {
    if (await sender.send(OPEN_SEA))
      await sender.send({ type: 'PlaceTokens', tokens: inColumns(state, shipId) });
  }
  const open = useOpenForm(() => void layOut());
  if (state.map && (state.combat || state.map.width >= WIDTH / 2)) return null;
  return (
    <Button
      small
      icon="map"
      pending={sender.pending}
      onClick={() => (state.map ? open({ type: 'RemoveMap' }) : void layOut())}
    >
      Sea map
    </Button>
  );
}
