import type { ReactNode } from 'react';
import { classes } from './classes.ts';
import { Icon, type IconName } from './Icon.tsx';
import './Notice.css';

type Tone = 'plain' | 'red' | 'blue' | 'green' | 'gold';

interface Toned {
  tone?: Tone;
  icon?: IconName;
  children: ReactNode;
}

export const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

/** A note in the margin. */
export function Notice({
  tone = 'gold',
  icon = 'warning',
  role,
  children,
}: Toned & { role?: 'alert' | 'status' }) {
  return (
    <div
      className={classes('notice', `tone-${tone}`)}
      role={role}
      ref={role === 'alert' ? bringIntoView : undefined}
    >
      <Icon name={icon} />
      <div className="grow">{children}</div>
    </div>
  );
}

/** Why something was not done. Put it beside the control that asked. */
export function RefusalNotice({ message }: { message: string | undefined }) {
  return message ? (
    <Notice tone="red" role="alert">
      {message}
    </Notice>
  ) : null;
}

export function Badge({ tone = 'plain', icon, children }: Toned) {
  return (
    <span className={classes('badge', `tone-${tone}`)}>
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}

/** A place with nothing in it yet, and what to do about that. */
export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <strong className="story">{title}</strong>
      {children}
    </div>
  );
}
