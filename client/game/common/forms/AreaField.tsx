import { useEffect, useState, type ReactNode } from 'react';
import { sameJson } from '../../../../shared/json.ts';
import { Place, type AreaChoice, type AreaProps } from '../../../table/index.ts';
import { Button } from '../../../ui/index.ts';
import { idsWhere } from '../grouping.ts';
import './shortcut.css';

const NO_AREA: AreaChoice = { at: undefined, except: undefined, ids: [] };

interface AreaFieldProps extends Omit<AreaProps, 'radius'> {
  /** Nothing, for what covers no area. */
  radius: number | undefined;
  /** It is mostly aimed at someone, so it starts with the names. */
  isAimed?: boolean;
  /** The way to pick its targets by name. */
  children: ReactNode;
}

/** B6: whom something falls on. That is whoever is in a circle on the map, or else those who are named. */
export function AreaField({ radius, isAimed, children, ...props }: AreaFieldProps) {
  const { state, value, onChange, userId } = props;
  const isPossible = radius !== undefined && state.map !== null && !state.turn?.movesAreFree;
  const [byName, setByName] = useState(!value.at && isAimed === true);
  const isArea = isPossible && !byName;

  // Someone who was pressed, or named before it became an area, is its centre, and is named again after.
  const aimedAt = state.characters[value.ids[0] ?? '']?.at;
  useEffect(() => {
    if (!isArea && value.at) {
      const centre = idsWhere(state, ({ id, at }) => id !== userId && sameJson(at, value.at));
      onChange({ ...NO_AREA, ids: centre.slice(0, 1) });
    }
    if (isArea && !value.at && value.ids.length > 0) onChange({ ...NO_AREA, at: aimedAt });
  });

  if (!isPossible) return children;
  return (
    <div className="stack tight">
      {byName ? children : <Place name="area" {...props} radius={radius} />}
      <div className="row">
        <Button small variant="quiet" className="shortcut" onClick={() => setByName(!byName)}>
          {byName ? 'Point at an area instead' : 'Pick by name instead'}
        </Button>
      </div>
    </div>
  );
}
