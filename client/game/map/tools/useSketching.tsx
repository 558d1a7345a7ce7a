import { useState } from 'react';
import {
  between,
  keptOnMap,
  MAP_LIMITS,
  type MapView,
  type Sketch,
  type SketchColour,
} from '../../../../shared/game/client.ts';
import { observable, useObserved, type Observable } from '../../../browser/observable.ts';
import { useOpenForm } from '../../common/controls/useOpenForm.tsx';
import { Drawing, Stroke, type Drag, type Press } from '../../common/board/index.ts';
import type { Tool } from '../stage/tool.ts';
import type { MapSender } from '../stage/useMapSender.ts';
import { Erasable } from './Erasable.tsx';
import { Palette, type Pen } from './Palette.tsx';

type Drawn = Omit<Sketch, 'id'>;

/** The least that the pen must travel to leave another point. */
const STEP_PIXELS = 7;

/** What is being drawn, and what the table has not answered yet. */
function Unsent({ unsent }: { unsent: Observable<readonly Drawn[]> }) {
  return (
    <Drawing>
      {useObserved(unsent).map((each, index) => (
        <Stroke key={index} {...each} />
      ))}
    </Drawing>
  );
}

/** The GM's pen, labels and eraser, as one tool. */
export function useSketching(map: MapView, { send }: MapSender) {
  const [pen, setPen] = useState<Pen>('Line');
  const [colour, setColour] = useState<SketchColour>('ink');
  const [unsent] = useState(() => observable<readonly Drawn[]>([]));
  const openForm = useOpenForm();

  function drawing({ at, shiftKey: isStraight, scale }: Press): Drag {
    const start = keptOnMap(map, at);
    let drawn: Drawn = { points: [start], colour, ...(pen === 'Shape' && { filled: true }) };
    let step = STEP_PIXELS / scale;
    const others = () => unsent.get().filter((each) => each !== drawn);
    const forget = () => unsent.set(others());
    return {
      move(to) {
        let points = isStraight ? [start] : drawn.points;
        if (between(points.at(-1) ?? start, keptOnMap(map, to)) < step) return;
        // A very long line gives up detail, and not its end.
        if (points.length >= MAP_LIMITS.sketchPoints) {
          points = points.filter((_, index) => index % 2 === 0);
          step *= 2;
        }
        const rest = others();
        drawn = { ...drawn, points: [...points, keptOnMap(map, to)] };
        unsent.set([...rest, drawn]);
      },
      drop() {
        if (drawn.points.length > 1) void send({ type: 'DrawOnMap', ...drawn }).finally(forget);
      },
      cancel: forget,
    };
  }

  const tool: Tool = {
    label: 'Draw',
    icon: 'pencil',
    help: <Palette {...{ pen, setPen, colour, setColour }} />,
    aiming: true,
    onDrag: pen === 'Line' || pen === 'Shape' ? drawing : undefined,
    onPress({ at }) {
      if (pen === 'Label') openForm({ type: 'DrawOnMap', points: [at], colour, text: '' });
      return true;
    },
  };

  const marks = (inHand: Tool) => (
    <>
      <Unsent unsent={unsent} />
      {inHand === tool && pen === 'Erase' && (
        <Erasable onErase={(id) => void send({ type: 'EraseFromMap', sketchIds: [id] })} />
      )}
    </>
  );
  return { tool, marks };
}
