import { useId, type ComponentProps, type ReactNode } from 'react';
import { classes } from './classes.ts';
import './fields.css';

export interface Labelled {
  label: string;
  hint?: ReactNode;
  /** For a control whose place says what it is. Screen readers still get the label. */
  hideLabel?: boolean;
}

type Controlled<Tag extends 'input' | 'textarea' | 'select', Value> = Labelled &
  Omit<ComponentProps<Tag>, 'value' | 'onChange'> & { value: Value; onChange: (value: Value) => void };

/** A label above a control, and a hint below. */
export function Field({
  label,
  hint,
  hideLabel,
  children,
}: Labelled & { children: (control: { id: string; 'aria-describedby'?: string }) => ReactNode }) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </label>
      {children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, hideLabel, onChange, ...rest }: Controlled<'input', string>) {
  return (
    <Field {...{ label, hint, hideLabel }}>
      {(control) => (
        <input
          className="input"
          autoComplete="off"
          onChange={(event) => onChange(event.target.value)}
          {...control}
          {...rest}
        />
      )}
    </Field>
  );
}

export function TextArea({ label, hint, hideLabel, onChange, ...rest }: Controlled<'textarea', string>) {
  return (
    <Field {...{ label, hint, hideLabel }}>
      {(control) => (
        <textarea
          className="input"
          rows={3}
          onChange={(event) => onChange(event.target.value)}
          {...control}
          {...rest}
        />
      )}
    </Field>
  );
}

export interface Option<Value extends string> {
  value: Value;
  label: string;
}

export function Select<Value extends string>({
  label,
  hint,
  hideLabel,
  options,
  onChange,
  ...rest
}: Controlled<'select', Value> & { options: readonly Option<Value>[] }) {
  return (
    <Field {...{ label, hint, hideLabel }}>
      {(control) => (
        <select
          className="input"
          onChange={(event) => onChange(event.target.value as Value)}
          {...control}
          {...rest}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({
  label,
  hint,
  hideLabel,
  checked,
  disabled,
  onChange,
}: Labelled & { checked: boolean; disabled?: boolean; onChange: (checked: boolean) => void }) {
  const hintId = useId();
  return (
    <div className="checkbox">
      <label>
        <input
          type="checkbox"
          checked={checked}
          disabled={disabled}
          aria-describedby={hint ? hintId : undefined}
          onChange={(event) => onChange(event.target.checked)}
        />
        <span className={classes(hideLabel && 'visually-hidden')}>{label}</span>
      </label>
      {hint && (
        <p id={hintId} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Fieldset({ label, hint, hideLabel, children }: Labelled & { children: ReactNode }) {
  return (
    <fieldset className="fieldset">
      <legend className={hideLabel ? 'visually-hidden' : 'eyebrow'}>{label}</legend>
      <div className="stack">
        {children}
        {hint && <p className="hint">{hint}</p>}
      </div>
    </fieldset>
  );
}
