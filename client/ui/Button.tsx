import { useId, useImperativeHandle, useLayoutEffect, useRef, type ComponentProps } from 'react';
import { required } from '../../shared/required.ts';
import { classes } from './classes.ts';
import { Icon, type IconName } from './Icon.tsx';
import { ignoreSecondTap } from './secondTap.ts';
import './Button.css';

const DOUBLE_CLICK_MS = 1000;

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'plain' | 'quiet' | 'danger';
  small?: boolean;
  icon?: IconName;
  /** Ignores presses, but unlike `disabled` keeps the focus. A button that has it takes a double click as one. */
  pending?: boolean;
  /** After its name, what a press would come to, such as the odds. */
  detail?: string;
}

export function Button({
  variant = 'plain',
  small,
  icon,
  pending,
  detail,
  className,
  onClick,
  children,
  ref,
  ...rest
}: ButtonProps) {
  const pressedAt = useRef(-Infinity);
  const detailId = useId();
  const element = useRef<HTMLButtonElement>(null);
  useImperativeHandle(ref, () => required(element.current, 'button'), []);
  // Also when it turns into a confirmation in place.
  const isDanger = variant === 'danger';
  // After a dialog around it has opened, and before any other tap can be handled.
  useLayoutEffect(() => queueMicrotask(() => ignoreSecondTap(element.current)), [isDanger]);
  return (
    <button
      ref={element}
      type="button"
      className={classes('button', variant, small && 'small', pending && 'pending', className)}
      aria-disabled={pending}
      aria-describedby={detail ? detailId : undefined}
      onClick={(event) => {
        // A quick server answers between the two clicks of a double click, so `pending` alone is not enough.
        // The answer may also move another button under the pointer.
        const isEcho =
          event.detail > 1 && (pending === false || event.timeStamp - pressedAt.current > DOUBLE_CLICK_MS);
        pressedAt.current = event.timeStamp;
        if (pending === true || isEcho) event.preventDefault();
        else onClick?.(event);
      }}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {detail ? (
        <span>
          {children}{' '}
          <small id={detailId} aria-hidden="true">
            {detail}
          </small>
        </span>
      ) : (
        children
      )}
    </button>
  );
}

export const Submit = (props: ButtonProps) => <Button type="submit" variant="primary" {...props} />;

export function IconButton({ label, className, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return (
    <Button
      variant="quiet"
      className={classes('square', className)}
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}
