import type { ReactNode } from 'react';
import { capitalise, signed } from '../../../shared/english.ts';
import { describeRange, KI_LABELS, type Priced } from '../../../shared/game/topics/ki/design.ts';
import { kiCostOf, partLabel, sum, writeDice } from '../../../shared/game/client.ts';
import { classes } from '../../ui/index.ts';

interface LedgerProps {
  priced: Priced | undefined;
  /** Left out where nothing is rolled. */
  skill: number | undefined;
  children: ReactNode;
}

/** The dice read 00 to 99 and must fall below the total, so 62.5 is 63 faces, and 105 is all of them. */
export const chanceOf = (total: number) => Math.min(100, Math.max(0, Math.ceil(total)));

const line = (name: string, value: string, className?: string) => (
  <div key={name} className={classes('line spread', className)}>
    <dt>{name}</dt>
    <dd>{value}</dd>
  </div>
);

/** K3: the chance and the cost, line by line. */
export function Ledger({ priced, skill, children }: LedgerProps) {
  return (
    <section className="ledger well stack" aria-label="Chance and cost">
      {priced && skill !== undefined && (
        <dl>
          {line('Skill', `${skill}%`)}
          {priced.modifiers.map((part) =>
            line(capitalise(partLabel(KI_LABELS, part)), `${signed(part[1])}%`),
          )}
          {line('Chance', `${chanceOf(skill + sum(priced.modifiers))}%`, 'total')}
        </dl>
      )}
      {priced && (
        <dl>
          {line('Damage', writeDice(priced.dice) || 'none')}
          {line('Range', describeRange(priced.range))}
          {line('Cost of a use', `${kiCostOf(priced.dice)} Ki`, 'total')}
        </dl>
      )}
      <p className="hint">{children}</p>
    </section>
  );
}
