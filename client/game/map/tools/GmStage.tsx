import type { GameCommand, MapView } from '../../../../shared/game/client.ts';
import { useKindOf, useLive, useTable } from '../../../table/index.ts';
import { Button, Menu } from '../../../ui/index.ts';
import { useOpenForm } from '../../common/controls/useOpenForm.tsx';
import type { Carry } from '../../common/board/index.ts';
import { isCounted, isOutOfTurn } from '../../common/board/moving.ts';
import { Stage, type Additions } from '../stage/Stage.tsx';
import { useMapSender } from '../stage/useMapSender.ts';
import { Tray } from './Tray.tsx';
import { useSelecting } from './useSelecting.tsx';
import { useSketching } from './useSketching.tsx';
import './GmStage.css';

/** Besides a move, the GM can take these back from the map, while nothing else has happened since. */
const DEEDS: Partial<Record<string, string>> = {
  DrawOnMap: 'drawing',
  EraseFromMap: 'erasing',
};

const isAlone = ({ places }: Carry) => Object.keys(places).length === 1;

const place = (carry: Carry): GameCommand =>
  isAlone(carry)
    ? { type: 'PlaceToken', characterId: carry.token.id, at: carry.to }
    : {
        type: 'PlaceTokens',
        tokens: Object.entries(carry.places).map(([characterId, at]) => ({ characterId, at })),
      };

export function GmStage({ map }: { map: MapView }) {
  const { state } = useTable();
  const live = useLive();
  const sender = useMapSender();
  const openForm = useOpenForm();
  const kindOf = useKindOf();
  const selecting = useSelecting();
  const sketching = useSketching(map, sender);
  const { width, height, picture, grid } = map;

  const { last, problem } = sender;
  const deed = last?.seq === live.seq && DEEDS[last.type];
  const refused = problem?.refused?.code === 'rule' ? problem.refused.command : undefined;

  // A kind's own way of moving may do more than put it somewhere, so it is used out of a fight too.
  const goesByRules = (id: string) =>
    kindOf(state.characters[id]) ? !isOutOfTurn(state, id) : isCounted(state, id);

  const gm: Additions = {
    moving: selecting.withShift,
    tools: [selecting.tool, sketching.tool],
    selected: selecting.selected,
    isMove: (carry, tool) => tool !== selecting.tool && isAlone(carry) && goesByRules(carry.token.id),
    place,
    marks: (tool) => (
      <>
        {selecting.marks}
        {sketching.marks(tool)}
      </>
    ),
    tray: <Tray />,
    menu: (
      <Menu
        small
        label="Map menu"
        items={[
          {
            label: 'Set up the map',
            icon: 'settings',
            onSelect: () => openForm({ type: 'SetMap', width, height, picture, grid }),
          },
          map.sketches.length > 0 && {
            label: 'Erase sketches',
            icon: 'eraser',
            onSelect: () => openForm({ type: 'EraseFromMap' }),
          },
          {
            label: 'Remove the map',
            icon: 'trash',
            danger: true,
            onSelect: () => openForm({ type: 'RemoveMap' }),
          },
        ]}
      />
    ),
    takeBack: deed && (
      <Button
        small
        icon="undo"
        pending={false}
        onClick={() => void sender.send({ type: 'Undo', seq: last.seq })}
      >
        Take back the {deed}
      </Button>
    ),
    remedy: refused?.type === 'Move' && (
      <Button
        small
        onClick={() =>
          void sender.sendMove({ type: 'PlaceToken', characterId: refused.characterId, at: refused.to })
        }
      >
        Place there anyway
      </Button>
    ),
  };
  return <Stage map={map} sender={sender} gm={gm} />;
}
