import type { ReactNode } from 'react';
import type { Total } from '../../game/common/totals.ts';

export function Section({ title, hint, children }: { title: string; hint?: string; children: ReactNode }) {
  return (
    <section>
      <h4>
        {title} {hint && <small>{hint}</small>}
      </h4>
      {children}
    </section>
  );
}

export function Figures({ totals }: { totals: readonly Total[] }) {
  return (
    <dl className="paper-figures">
      {totals.map(({ name, value }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export type Item = [name: string, text: ReactNode];

/** A section of named things. With none, it is left out. */
export function Items({ title, hint, items }: { title: string; hint?: string; items: Item[] }) {
  if (items.length === 0) return null;
  return (
    <Section title={title} hint={hint}>
      {items.map(([name, text], index) => (
        <p key={index}>
          <b>{name}.</b> {text}
        </p>
      ))}
    </Section>
  );
}

export const Boxes = ({ count = 1 }: { count?: number }) =>
  Array.from({ length: count }, (_, index) => <span key={index} className="paper-box" />);
