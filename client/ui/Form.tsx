import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import { classes } from './classes.ts';
import './Form.css';
import { Refusal } from './Notice.tsx';

/** Safari ends a composition before its Enter arrives, and marks that key only by this code. */
const IME_KEY_CODE = 229;

export const isComposing = ({ nativeEvent }: KeyboardEvent) =>
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else tells in Safari
  nativeEvent.isComposing || nativeEvent.keyCode === IME_KEY_CODE;

/** A form that the Enter which confirms an input method's text does not submit. */
export function Form({
  onSubmit,
  className = 'stack',
  ...rest
}: Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit: () => unknown }) {
  return (
    <form
      className={classes('form', className)}
      onKeyDown={(event) => {
        if (event.key === 'Enter' && isComposing(event)) event.preventDefault();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onSubmit();
      }}
      {...rest}
    />
  );
}

/** The buttons that end a form, under the reason why it was refused. */
export function FormActions({ refusal, children }: { refusal?: string; children: ReactNode }) {
  return (
    <div className="form-actions">
      <Refusal message={refusal} />
      <div className="row">{children}</div>
    </div>
  );
}
