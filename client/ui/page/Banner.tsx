import type { ReactNode } from 'react';
import { Icon, type IconName } from '../index.ts';
import './Banner.css';

export function Banner({
  tone,
  icon,
  children,
}: {
  tone: 'blue' | 'gold';
  icon: IconName;
  children: ReactNode;
}) {
  return (
    <div className={`banner line tone-${tone}`}>
      <Icon name={icon} />
      {children}
    </div>
  );
}
