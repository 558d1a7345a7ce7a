import { useId, useState } from 'react';
import './Chips.css';
import { Button, classes, Icon } from '../index.ts';
import { useProblem } from '../validity.ts';
import { Fieldset, type Labelled, type Option } from './fields.tsx';
import { useControlled } from './useControlled.ts';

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
  const pick = useControlled(onPick);
  const isMissing = required && !options.some(({ value }) => chosen.includes(value));
  const [isUnfolded, setUnfolded] = useState(false);
  const sections = [...new Set(options.map(({ section }) => section))];
  const hasFold = options.some(({ isFolded }) => !isFolded);
  const isShown = ({ value, isFolded }: Option<Value>) =>
    !isFolded || !hasFold || isUnfolded || chosen.includes(value);
  const [first] = options.filter(isShown);
  useProblem(`${name}-${first?.value ?? ''}`, isMissing ? `${group.label}: pick one first.` : undefined);

  const chip = ({ value, label, detail }: Option<Value>) => (
    <label key={value} className={classes('chip', chosen.includes(value) && 'chosen')}>
      <input
        type={type}
        name={name}
        id={`${name}-${value}`}
        aria-label={detail && label}
        aria-describedby={detail && `${name}-${value}-detail`}
        checked={chosen.includes(value)}
        onChange={() => pick(value)}
      />
      {chosen.includes(value) && <Icon name="check" />}
      <span>{label}</span>
      {detail && <small id={`${name}-${value}-detail`}>{detail}</small>}
    </label>
  );

  return (
    <Fieldset {...group}>
      {sections.map((section) => {
        const all = options.filter((each) => each.section === section);
        return (
          <div key={section ?? ''} className="chips" role={section && 'group'} aria-label={section}>
            {hasFold && all.some(({ isFolded }) => isFolded) ? (
              <Button
                small
                variant="quiet"
                icon={isUnfolded ? 'down' : 'next'}
                aria-expanded={isUnfolded}
                onClick={() => setUnfolded(!isUnfolded)}
              >
                {section} ({all.length})
              </Button>
            ) : (
              section && (
                <span className="chips-heading hint" aria-hidden="true">
                  {section}
                </span>
              )
            )}
            {all.filter(isShown).map(chip)}
          </div>
        );
      })}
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
