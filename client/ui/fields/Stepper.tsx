import { useState } from 'react';
import { Icon } from '../index.ts';
import { Field, type Labelled } from './fields.tsx';
import type { Bound } from './bind.ts';
import { readWholeNumber } from './wholeNumber.ts';
import './Stepper.css';

interface Range extends Labelled {
  min: number;
  max: number;
  step?: number;
}

interface OptionalProps extends Range, Bound<number | undefined> {
  /** What applies while it is blank. The buttons count from a number given here. */
  placeholder?: number | string;
}

const ARROWS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/**
 * It is a text field, since a browser's number field drops a minus sign that it does not know.
 * Whatever is not a whole number in range stays as it was typed, changes nothing, and stops its form.
 */
function NumberField(props: OptionalProps & { required: boolean }) {
  const { value, onChange, min, max, step = 1, placeholder, required, ...field } = props;
  const [typed, setTyped] = useState<string>();
  const [focused, setFocused] = useState(false);
  const text = typed ?? value?.toString() ?? '';
  const from = value ?? (typeof placeholder === 'number' ? placeholder : 0);

  function fits(each: string): boolean {
    const number = readWholeNumber(each);
    return number === undefined ? !required && !each.trim() : number >= min && number <= max;
  }

  function move(by: number) {
    setTyped(undefined);
    onChange(Math.min(max, Math.max(min, from + by)));
  }

  const nudge = (by: number) => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${by < 0 ? 'Decrease' : 'Increase'} ${field.label}`}
      onClick={() => move(by)}
    >
      <Icon name={by < 0 ? 'minus' : 'plus'} />
    </button>
  );

  const range = `from ${min.toLocaleString('en')} to ${max.toLocaleString('en')}`;
  return (
    <Field {...field} problem={fits(text) ? undefined : `Type a whole number ${range}.`} unfinished={focused}>
      {(control) => (
        <div className="stepper">
          {nudge(-step)}
          <input
            {...control}
            role="spinbutton"
            aria-valuemin={min}
            aria-valuemax={max}
            aria-valuenow={value}
            // An iPhone's keypad has no minus sign.
            inputMode={min < 0 ? 'text' : 'numeric'}
            autoComplete="off"
            placeholder={placeholder?.toString()}
            value={text}
            onFocus={({ target }) => {
              setFocused(true);
              target.select();
            }}
            onBlur={() => {
              setFocused(false);
              if (fits(text)) setTyped(undefined);
            }}
            onKeyDown={(event) => {
              const direction = ARROWS[event.key];
              if (!direction) return;
              event.preventDefault();
              move(direction * step);
            }}
            onChange={({ target }) => {
              setTyped(target.value);
              if (fits(target.value)) onChange(readWholeNumber(target.value));
            }}
          />
          {nudge(step)}
        </div>
      )}
    </Field>
  );
}

/** A whole number that may be left blank. */
export const OptionalStepper = (props: OptionalProps) => <NumberField {...props} required={false} />;

export function Stepper({ onChange, ...rest }: Range & Bound<number>) {
  return <NumberField {...rest} required onChange={(value) => onChange(value ?? rest.value)} />;
}
