import { useId, type ComponentProps, type ReactNode } from 'react';
import { LIMITS } from '../../../shared/limits.ts';
import { classes, directionOf, focusAtOnce } from '../index.ts';
import { useProblem, whyTooLong } from '../validity.ts';
import type { Bound } from './bind.ts';
import { useControlled } from './useControlled.ts';
import './fields.css';

export interface Labelled {
  label: string;
  hint?: ReactNode;
  /** For a control whose place says what it is. Screen readers still get the label. */
  hideLabel?: boolean;
}

type Controlled<Tag extends 'input' | 'textarea' | 'select', Value> = Labelled &
  Omit<ComponentProps<Tag>, 'value' | 'onChange'> &
  Bound<Value>;

interface FieldProps extends Labelled {
  /** What is wrong with its value. It stops the form. */
  problem?: string;
  /** The value is still being typed, so its problem is not shown yet. */
  unfinished?: boolean;
  children: (control: { id: string; 'aria-describedby'?: string; 'aria-invalid'?: true }) => ReactNode;
}

/** A label above a control, and below it a hint or what is wrong. */
export function Field({ label, hint, hideLabel, problem, unfinished, children }: FieldProps) {
  const id = useId();
  useProblem(id, problem);
  const shown = unfinished ? undefined : problem;
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </label>
      {children({
        id,
        'aria-describedby': (shown ?? hint) ? `${id}-hint` : undefined,
        'aria-invalid': shown ? true : undefined,
      })}
      {(shown ?? hint) && (
        <p id={`${id}-hint`} className={classes('hint', shown && 'problem')} role={shown && 'alert'}>
          {shown ?? hint}
        </p>
      )}
    </div>
  );
}

/** `limit` is in place of `maxLength`, with which a browser cuts a long paste in silence. */
type TextProps<Tag extends 'input' | 'textarea'> = Omit<Controlled<Tag, string>, 'maxLength'> &
  Pick<FieldProps, 'problem' | 'unfinished'> & { limit?: number };

function useTextProps<Tag extends 'input' | 'textarea'>(props: TextProps<Tag>) {
  const { label, hint, hideLabel, problem, unfinished, limit, onChange, autoFocus, ...rest } = props;
  const take = useControlled(onChange);
  const { value, required } = props as TextProps<'input'>;
  const tooLong = whyTooLong(value, limit);
  const isBlank = required === true && value !== '' && value.trim() === '';
  const field = tooLong
    ? { problem: tooLong }
    : { problem: isBlank ? 'Type more than spaces.' : problem, unfinished: isBlank || unfinished };
  const change = ({ target }: { target: { value: string } }) => take(target.value);
  return [
    { label, hint, hideLabel, ...field },
    { ...(autoFocus && { ref: focusAtOnce }), ...rest, className: 'input', onChange: change },
  ] as const;
}

export function TextField(props: TextProps<'input'>) {
  const [field, input] = useTextProps(props);
  return (
    <Field {...field}>
      {(control) => <input autoComplete="off" dir={directionOf(props.value)} {...control} {...input} />}
    </Field>
  );
}

export const NameField = (props: TextProps<'input'>) => <TextField limit={LIMITS.nameLength} {...props} />;

export function TextArea(props: TextProps<'textarea'>) {
  const [field, area] = useTextProps(props);
  return <Field {...field}>{(control) => <textarea rows={3} dir="auto" {...control} {...area} />}</Field>;
}

export interface Option<Value extends string> {
  value: Value;
  label: string;
  /** As a chip: a word after its label, the heading that it stands under, and whether it shows only when asked for. */
  detail?: string;
  section?: string;
  isFolded?: boolean;
}

export function Select<Value extends string>({
  label,
  hint,
  hideLabel,
  options,
  onChange,
  ...rest
}: Controlled<'select', Value> & { options: readonly Option<Value>[] }) {
  const take = useControlled(onChange);
  return (
    <Field {...{ label, hint, hideLabel }}>
      {(control) => (
        <select
          className="input"
          onChange={(event) => take(event.target.value as Value)}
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

/** Its first option, `none`, is for no value. */
export function OptionalSelect<Value extends string>({
  none = 'None',
  options,
  value,
  onChange,
  ...rest
}: Controlled<'select', Value | undefined> & { none?: string; options: readonly Option<Value>[] }) {
  return (
    <Select<Value | ''>
      {...rest}
      options={[{ value: '', label: none }, ...options]}
      value={value ?? ''}
      onChange={(next) => onChange(next === '' ? undefined : next)}
    />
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
  const take = useControlled(onChange);
  return (
    <div className="checkbox">
      <label>
        <input
          type="checkbox"
          checked={checked}
          disabled={disabled}
          aria-describedby={hint ? hintId : undefined}
          onChange={(event) => take(event.target.checked)}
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
