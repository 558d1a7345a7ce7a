import type { ComponentProps } from 'react';
import './Button.css';
import { classes } from './classes.ts';
import { Icon, type IconName } from './Icon.tsx';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'plain' | 'quiet' | 'danger';
  small?: boolean;
  icon?: IconName;
  /** Ignores presses, but unlike `disabled` keeps the focus. A button that has it takes a double click as one. */
  pending?: boolean;
}

export function Button({
  variant = 'plain',
  small,
  icon,
  pending,
  className,
  onClick,
  children,
  ...rest
}: ButtonProps) {
  return (
    <button
      type="button"
      className={classes('button', variant, small && 'small', pending && 'pending', className)}
      aria-disabled={pending}
      onClick={(event) => {
        // A quick server answers between the two clicks of a double click, so `pending` alone is not enough.
        if (pending || (pending === false && event.detail > 1)) event.preventDefault();
        else onClick?.(event);
      }}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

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
