import { useState } from 'react';
import type { Point } from '../../../../shared/game/client.ts';
import { observable, useObserved, type Observable } from '../../../browser/observable.ts';
import { useTable } from '../../../table/index.ts';
import { Button } from '../../../ui/index.ts';
import { idsWhere } from '../../common/grouping.ts';
import { Drawing, type Drag, type Press } from '../../common/board/index.ts';
import type { Tool } from '../stage/tool.ts';

type Corners = [Point, Point] | undefined;

function Box({ box }: { box: Observable<Corners> }) {
  const [from, to] = useObserved(box) ?? [];
  return (
    from &&
    to && (
      <Drawing className="tone-blue">
        <path className="map-area" d={`M${from.x} ${from.y}H${to.x}V${to.y}H${from.x}Z`} />
      </Drawing>
    )
  );
}

const isBetween = (value: number, one: number, other: number) => (value - one) * (value - other) <= 0;

/** The tokens that the GM moves as one. They are picked with Shift, or with a tool of their own. */
export function useSelecting() {
  const { state } = useTable();
  const [picked, setPicked] = useState<readonly string[]>([]);
  const [box] = useState(() => observable<Corners>(undefined));
  const selected = picked.filter((id) => state.characters[id]?.at);

  function toggle({ token }: Press) {
    if (!token) setPicked([]);
    else setPicked(token.selected ? selected.filter((id) => id !== token.id) : [...selected, token.id]);
    return true;
  }

  function boxing({ at: from, token, shiftKey }: Press): Drag | undefined {
    if (token) return undefined;
    return {
      move: (to) => box.set([from, to]),
      drop() {
        const to = box.get()?.[1] ?? from;
        const inside = idsWhere(
          state,
          ({ at }) => at !== undefined && isBetween(at.x, from.x, to.x) && isBetween(at.y, from.y, to.y),
        );
        setPicked([...new Set([...(shiftKey ? selected : []), ...inside])]);
        box.set(undefined);
      },
      cancel: () => box.set(undefined),
    };
  }

  const tool: Tool = {
    label: 'Select',
    icon: 'select',
    help:
      selected.length > 0 ? (
        <>
          {selected.length} selected. Drag one to place all.
          <Button small variant="quiet" onClick={() => setPicked([])}>
            Clear
          </Button>
        </>
      ) : (
        'Press tokens, or drag a box around them.'
      ),
    onPress: toggle,
    onDrag: boxing,
  };

  const withShift: Pick<Tool, 'onDrag' | 'onPress'> = {
    onDrag: (press) => (press.shiftKey ? boxing(press) : undefined),
    onPress(press) {
      if (press.shiftKey) return toggle(press);
      setPicked([]);
      return false;
    },
  };

  return { selected, tool, withShift, marks: <Box box={box} /> };
}
