import { useState, type ReactNode } from 'react';
import type { GameCommand, MapView } from '../../../../shared/game/client.ts';
import { observable } from '../../../browser/observable.ts';
import { Place, useKinds, usePressed, useTable } from '../../../table/index.ts';
import { IconButton, Notice } from '../../../ui/index.ts';
import { useOwnHeroes } from '../../common/ownHeroes.ts';

import { Board, type Carry, type Press } from '../../common/board/index.ts';
import { isOutOfTurn, isSlip } from '../../common/board/moving.ts';
import { TableBlows } from '../effects/Blows.tsx';
import { Others } from './Others.tsx';
import { OwnPointer, pointing, type Pointing } from './Pointer.tsx';
import { Route, RouteKeys } from './Route.tsx';
import { measuring, OwnRuler, type Measure } from './Ruler.tsx';
import { stageTokens } from './stageTokens.ts';
import { TakeBack } from './TakeBack.tsx';
import type { Tool } from './tool.ts';
import { useFollowed } from './useFollowed.ts';
import { useMapSender, type MapSender } from './useMapSender.ts';
import './Stage.css';

/** What the GM's stage has over a player's. */
export interface Additions {
  /** For the tool that moves tokens. */
  moving: Pick<Tool, 'onDrag' | 'onPress'>;
  tools: Tool[];
  selected: readonly string[];
  /** Whether a drag with that tool in hand is a move by the rules. If it is not, `place` gives its command. */
  isMove: (carry: Carry, tool: Tool) => boolean;
  place: (carry: Carry) => GameCommand;
  menu: ReactNode;
  /** Drawn on the map. */
  marks: (tool: Tool) => ReactNode;
  /** Beside the toolbar. */
  tray: ReactNode;
  /** In place of the button that takes back a move. */
  takeBack: ReactNode;
  /** Under a refusal. */
  remedy: ReactNode;
}

export function PlayersStage({ map }: { map: MapView }) {
  return <Stage map={map} sender={useMapSender()} />;
}

/** The table's map, as the middle of the screen. */
export function Stage({ map, sender, gm }: { map: MapView; sender: MapSender; gm?: Additions }) {
  const table = useTable();
  const { state, canAct, replay } = table;
  const { pressedId, press } = usePressed();
  const { kinds } = useKinds();
  const tokens = stageTokens(table, useOwnHeroes(), pressedId, gm?.selected ?? []);
  const followed = useFollowed(tokens);
  const [measure] = useState(() => observable<Measure>(undefined));
  const [pointed] = useState(() => observable<Pointing>(undefined));
  const [inHand, setInHand] = useState<string>();

  function measureOutOfTurn(start: Press) {
    const { token } = start;
    if (!token?.movable || !isOutOfTurn(state, token.id)) return undefined;
    sender.setProblem({ message: `It is not ${token.name}’s turn, so this only measures.` });
    return measuring(measure, tokens, start);
  }

  const moving: Tool = { label: 'Move', icon: 'move', ...(gm?.moving ?? { onDrag: measureOutOfTurn }) };
  const tools: Tool[] = [
    moving,
    {
      label: 'Measure',
      icon: 'ruler',
      help: gm ? 'Drag to measure. Only you see it.' : 'Drag to measure.',
      aiming: true,
      onDrag: (start) => measuring(measure, tokens, start),
    },
    {
      label: 'Point',
      icon: 'point',
      help: 'Press to point. Everyone sees it.',
      aiming: true,
      onDrag: () => pointing(pointed),
      onPress({ at }) {
        pointed.set({ at, isHeld: false });
        return true;
      },
    },
    ...(gm?.tools ?? []),
  ];
  const tool = (canAct && tools.find(({ label }) => label === inHand)) || moving;
  const isMove = (carry: Carry) => gm?.isMove(carry, tool) ?? true;

  const overlay = canAct && (
    <>
      <div className="stage-top">
        <div className="board-panel" role="group" aria-label="Map tools">
          {tools.map((each) => (
            <IconButton
              key={each.label}
              small
              icon={each.icon}
              label={each.label}
              aria-pressed={each === tool}
              onClick={() => {
                setInHand(each === tool ? undefined : each.label);
                measure.set(undefined);
              }}
            />
          ))}
          {gm?.menu}
        </div>
        {tool.help ? <div className="stage-help board-panel">{tool.help}</div> : gm?.tray}
      </div>
      <div className="stage-foot">
        <RouteKeys isMove={isMove} />
        {sender.problem && (
          <Notice tone="red" role="alert">
            <div className="line">
              <span className="grow">{sender.problem.message}</span>
              <IconButton small icon="close" label="Dismiss" onClick={() => sender.setProblem(undefined)} />
            </div>
            {gm?.remedy}
          </Notice>
        )}
        {gm?.takeBack || <TakeBack />}
      </div>
    </>
  );

  return (
    <Board
      label="Map"
      map={map}
      tokens={tokens}
      keepInView={followed}
      aiming={tool.aiming}
      overlay={
        <>
          {overlay}
          <Place name="overMap" />
        </>
      }
      onPress={(start) => {
        measure.set(undefined);
        if (!tool.onPress?.(start)) press(start.token?.pressed ? undefined : start.token?.id);
      }}
      onDrag={(start) => {
        if (start.token) measure.set(undefined);
        return tool.onDrag?.(start);
      }}
      onMove={(carry, { altKey }) => {
        const { token, to, via } = carry;
        if (gm && (altKey || !isMove(carry))) return sender.sendMove(gm.place(carry));
        const character = state.characters[token.id];
        const kind = character && kinds.find(({ has }) => has(character));
        if (kind) {
          const command = kind.moveTo(state, character, to);
          return command && sender.sendMove(command);
        }
        if (isSlip(state, token.id, [token.at, ...via, to])) return undefined;
        return sender.sendMove({ type: 'Move', characterId: token.id, to, ...(via.length > 0 && { via }) });
      }}
    >
      <Place name="onMap" pressedId={pressedId} />
      {gm?.marks(tool)}
      {!replay && <Others tokens={tokens} />}
      <TableBlows tokens={tokens} />
      <Route isMove={isMove} />
      <OwnRuler measure={measure} tokens={tokens} />
      <OwnPointer pointed={pointed} />
    </Board>
  );
}
