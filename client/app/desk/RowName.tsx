import type { ReactNode } from 'react';
import type { CharacterView } from '../../connection/index.ts';
import { Portrait } from '../../features/pictures/Portrait.tsx';
import { usePressed, useTable } from '../../table/index.ts';

interface RowNameProps {
  /** Whose portrait it shows, and whom a press opens. */
  character: CharacterView;
  name: string;
  /** Those whom its box ticks. */
  ids: string[];
  ticks: Ticks;
  children: ReactNode;
}

/** Who is ticked on the desk, and the way to change that. */
export interface Ticks {
  selected: string[];
  onTick: (ids: string[], on: boolean) => void;
}

/** The start of a row of the desk: a box to tick, and a name to press. */
export function RowName({ character, name, ids, ticks: { selected, onTick }, children }: RowNameProps) {
  const { state, canAct } = useTable();
  const { pressedId = '', press } = usePressed();
  const ticked = ids.filter((id) => selected.includes(id)).length;
  const isPressed = ids.includes(pressedId);
  return (
    <div className="roster-name">
      <label>
        <input
          ref={(box) => {
            if (box) box.indeterminate = ticked > 0 && ticked < ids.length;
          }}
          type="checkbox"
          aria-label={`Select ${name}`}
          disabled={!canAct}
          checked={ticked === ids.length}
          onChange={({ target }) => onTick(ids, target.checked)}
        />
      </label>
      <button
        type="button"
        className="line"
        aria-expanded={isPressed}
        onClick={() => press(isPressed ? undefined : character.id)}
      >
        <Portrait character={character} characters={state.characters} size="small" />
        <span>{children}</span>
      </button>
    </div>
  );
}
