import { useState } from 'react';
import { Field, type Labelled } from './fields.tsx';
import { Icon } from './Icon.tsx';
import './Stepper.css';

interface Range extends Labelled {
  min: number;
  max: number;
  step?: number;
}

interface OptionalProps extends Range {
  value: number | undefined;
  onChange: (value: number | undefined) => void;
  /** What applies while it is blank. The buttons count from a number given here. */
  placeholder?: number | string;
}

/** A whole number that may be left blank. One out of range stops its form, with the browser's own message. */
export function OptionalStepper({
  value,
  onChange,
  min,
  max,
  step = 1,
  placeholder,
  ...field
}: OptionalProps) {
  // What is being typed, such as a lone minus sign, is not yet a number.
  const [typed, setTyped] = useState<string>();
  const from = value ?? (typeof placeholder === 'number' ? placeholder : 0);

  const nudge = (by: number) => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${by < 0 ? 'Decrease' : 'Increase'} ${field.label}`}
      onClick={() => {
        setTyped(undefined);
        onChange(Math.min(max, Math.max(min, from + by)));
      }}
    >
      <Icon name={by < 0 ? 'minus' : 'plus'} />
    </button>
  );

  return (
    <Field {...field}>
      {(control) => (
        <div className="stepper">
          {nudge(-step)}
          <input
            {...control}
            type="number"
            min={min}
            max={max}
            placeholder={placeholder?.toString()}
            value={typed ?? value ?? ''}
            onFocus={(event) => event.target.select()}
            onBlur={() => setTyped(undefined)}
            onChange={({ target }) => {
              setTyped(target.value);
              onChange(Number.isInteger(target.valueAsNumber) ? target.valueAsNumber : undefined);
            }}
          />
          {nudge(step)}
        </div>
      )}
    </Field>
  );
}

export function Stepper({ onChange, ...rest }: Range & { value: number; onChange: (value: number) => void }) {
  const blank = Math.min(rest.max, Math.max(rest.min, 0));
  return <OptionalStepper {...rest} onChange={(value) => onChange(value ?? blank)} />;
}
