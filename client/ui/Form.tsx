import {
  createContext,
  use,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { classes } from './classes.ts';
import { useEdited } from './Dialog.tsx';
import './Form.css';
import { RefusalNotice } from './Notice.tsx';

/** Safari ends a composition before its Enter arrives, and marks that key only by this code. */
const IME_KEY_CODE = 229;

export const isComposing = ({ nativeEvent }: KeyboardEvent) =>
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else tells in Safari
  nativeEvent.isComposing || nativeEvent.keyCode === IME_KEY_CODE;

/** People press Enter to finish a name or a number. Where there is more to fill in, it must not send the form. */
function moveOnFromText(event: KeyboardEvent<HTMLFormElement>) {
  const { target, currentTarget: form } = event;
  if (!(target instanceof HTMLInputElement) || target.type !== 'text' || target.form !== form) return;
  const stops = [...form.querySelectorAll<HTMLElement>('input, select, textarea, [type=submit]')].filter(
    (control) => control.offsetParent !== null && !control.matches(':disabled'),
  );
  if (stops.every((control) => control === target || control.matches('[type=submit]'))) return;
  event.preventDefault();
  if (target.reportValidity()) stops[stops.indexOf(target) + 1]?.focus();
}

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit: () => unknown;
  /** It holds changes that have not been sent, so its dialog asks before it closes. */
  edited?: boolean;
  /** It has been sent. The answer will close it, so it takes no more changes. */
  pending?: boolean;
  /** Its text is all that it needs, whatever other controls it has. */
  enterSubmits?: boolean;
}

export function Form({
  onSubmit,
  edited = false,
  pending,
  enterSubmits,
  className = 'stack',
  ...rest
}: FormProps) {
  useEdited(edited && !pending);
  // Unlike disabling the fields, this leaves the focus where it is.
  const holdStill = (event: SyntheticEvent<HTMLFormElement>) => {
    if (!pending || !event.currentTarget.contains(event.target as Node)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <form
      className={classes('form', className)}
      aria-busy={pending}
      onBeforeInputCapture={holdStill}
      onChangeCapture={holdStill}
      onClickCapture={holdStill}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.defaultPrevented) return;
        if (isComposing(event)) event.preventDefault();
        else if (!enterSubmits) moveOnFromText(event);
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

/** What every form says above its buttons, since a dialog covers the page's own notices. */
export const FormNoticeContext = createContext<ReactNode>(null);

/** The buttons that end a form, under the reason why it was refused. */
export function FormActions({ refusal, children }: { refusal?: string; children: ReactNode }) {
  return (
    <div className="form-actions">
      {use(FormNoticeContext)}
      <RefusalNotice message={refusal} />
      <div className="row">{children}</div>
    </div>
  );
}
