import { useState } from 'react';
import { capitalise, listed, signed } from '../../../../shared/english.ts';
import { ABILITIES, abilityOf, sheetNow, type Roller } from '../../../../shared/game/client.ts';
import { classes } from '../../../ui/index.ts';
import { allTotals, type Total } from '../totals.ts';
import { TraitList } from './TraitList.tsx';
import './StatBlock.css';

/** Some totals. Pressing one shows its sum. */
export function Totals({
  label,
  totals,
  className,
}: {
  label: string;
  totals: readonly Total[];
  className?: string;
}) {
  const [openName, setOpenName] = useState<string>();
  const open = totals.find(({ name }) => name === openName);
  return (
    <div className={classes('totals', className)} role="group" aria-label={label}>
      {totals.map(({ name, short = name, value }, index) => (
        <button
          key={index}
          type="button"
          className="line spread"
          aria-expanded={name === openName}
          aria-label={`${name} ${value}`}
          onClick={() => setOpenName(name === openName ? undefined : name)}
        >
          <span>{className ? short : name}</span> <b>{value}</b>
        </button>
      ))}
      {open && (
        <p className="hint" role="status">
          <b>
            {open.name} {open.value}:
          </b>{' '}
          {open.working}.
        </p>
      )}
    </div>
  );
}

/** A line for each of these lists that is not empty. */
export const NameLists = ({ lists }: { lists: Record<string, string[]> }) =>
  Object.entries(lists).map(
    ([title, names]) =>
      names.length > 0 && (
        <p key={title} className="hint">
          <b>{title}:</b> {listed(names)}
        </p>
      ),
  );

const GROUPS = ['Defenses', 'Attacks', 'Skill totals', 'Other totals'];

/** All that the rules work out from a sheet. */
export function StatBlock({ character, withoutTraits }: { character: Roller; withoutTraits?: boolean }) {
  return (
    <div className="stat-block">
      <dl>
        {ABILITIES.map((ability) => (
          <div key={ability}>
            <dt>{capitalise(ability)}</dt>
            <dd>{signed(abilityOf(sheetNow(character), ability))}</dd>
          </div>
        ))}
      </dl>
      {allTotals(character).map(
        (totals, index) =>
          totals.length > 0 && <Totals key={index} label={GROUPS[index] ?? ''} totals={totals} />,
      )}
      {!withoutTraits && <TraitList sheet={character.sheet} />}
    </div>
  );
}
