import { useId, type CSSProperties } from 'react';
import { capitalise } from '../../../../shared/english.ts';
import { COMPASS } from '../../../../shared/game/topics/ships/bearings.ts';
import { Fieldset } from '../../../ui/fields/index.ts';
import { classes } from '../../../ui/index.ts';
import { degreesOf } from '../map/hull.ts';
import { Needle, SHORT_NAMES } from '../map/Needle.tsx';
import './CompassField.css';

interface CompassFieldProps {
  label: string;
  hint?: string;
  /** The headings that can be picked, if not all. */
  among?: readonly number[];
  /** It is where something comes from, so the needle points away from it. */
  isSource?: boolean;
  value: number | null;
  onChange: (heading: number) => void;
}

/** One of the sixteen headings, as radio buttons in a ring. */
export function CompassField({ among, isSource, value, onChange, ...field }: CompassFieldProps) {
  const name = useId();
  return (
    <Fieldset {...field}>
      <div className="compass">
        {COMPASS.map((words, heading) => (
          <label
            key={words}
            className={classes(heading % 2 === 1 && 'minor')}
            style={{ '--turn': `${degreesOf(heading)}deg` } as CSSProperties}
          >
            <input
              type="radio"
              name={name}
              aria-label={capitalise(words)}
              disabled={among && !among.includes(heading)}
              checked={heading === value}
              onChange={() => onChange(heading)}
            />
            <span>{SHORT_NAMES[heading]}</span>
          </label>
        ))}
        {value !== null && <Needle heading={isSource ? value + 8 : value} />}
      </div>
    </Fieldset>
  );
}
