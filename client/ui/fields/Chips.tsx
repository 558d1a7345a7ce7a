import { useId } from 'react';
import './Chips.css';
import { classes, Icon } from '../index.ts';
import { useProblem } from '../validity.ts';
import { Fieldset, type Labelled, type Option } from './fields.tsx';

interface ChipsProps<Value extends string> extends Labelled {
  options: readonly Option<Value>[];
  /** Stops its form until one is picked. */
  required?: boolean;
}

function Chips<Value extends string>({
  type,
  options,
  chosen,
  required,
  onPick,
  ...group
}: ChipsProps<Value> & {
  type: 'radio' | 'checkbox';
  chosen: readonly Value[];
  onPick: (value: Value) => void;
}) {
  const name = useId();
  const isMissing = required && !options.some(({ value }) => chosen.includes(value));
  useProblem(`${name}-0`, isMissing ? `${group.label}: pick one first.` : undefined);
  return (
    <Fieldset {...group}>
      <div className="chips">
        {options.map(({ value, label }, index) => (
          <label key={value} className={classes('chip', chosen.includes(value) && 'chosen')}>
            <input
              type={type}
              name={name}
              id={`${name}-${index}`}
              checked={chosen.includes(value)}
              onChange={() => onPick(value)}
            />
            {chosen.includes(value) && <Icon name="check" />}
            <span>{label}</span>
          </label>
        ))}
      </div>
    </Fieldset>
  );
}

/** Radio buttons, as chips. */
export function PickOne<Value extends string>({
  value,
  onChange,
  ...rest
}: ChipsProps<Value> & { value: Value | undefined; onChange: (value: Value) => void }) {
  return <Chips {...rest} type="radio" chosen={value === undefined ? [] : [value]} onPick={onChange} />;
}

/** Checkboxes, as chips. The values stay in the order in which they were picked. */
export function PickMany<Value extends string>({
  values,
  onChange,
  ...rest
}: ChipsProps<Value> & { values: readonly Value[]; onChange: (values: Value[]) => void }) {
  const toggle = (value: Value) =>
    onChange(values.includes(value) ? values.filter((each) => each !== value) : [...values, value]);
  return <Chips {...rest} type="checkbox" chosen={values} onPick={toggle} />;
}
