import type { ReactNode } from 'react';
import type { WholeView } from '../../connection/index.ts';
import { classes, Icon } from '../../ui/index.ts';
import './Pools.css';

/** More stars than this would not fit. The figure beside them is always exact. */
const MOST_STARS = 8;

function Pool({
  name,
  current,
  max,
  children,
}: {
  name: string;
  current: number;
  max: number;
  children: ReactNode;
}) {
  return (
    <div className="pool" role="img" aria-label={`${name}: ${current} of ${max}`}>
      <span className="eyebrow">{name}</span>
      {children}
      <span className="track-state">
        {current}/{max}
      </span>
    </div>
  );
}

export function Pools({ character: { kind, ki, conviction } }: { character: WholeView }) {
  const stars = Math.min(MOST_STARS, Math.max(conviction.current, conviction.max));
  return (
    <>
      {kind === 'hero' && (
        <Pool name="Conviction" {...conviction}>
          <div className="stars">
            {Array.from({ length: stars }, (_, index) => (
              <span key={index} className={classes(index < conviction.current && 'held')}>
                <Icon name="star" />
              </span>
            ))}
          </div>
        </Pool>
      )}
      {(ki.max > 0 || ki.current > 0) && (
        <Pool name="Ki" {...ki}>
          <div className="ki-bar">
            <div style={{ width: `${(100 * ki.current) / Math.max(ki.max, ki.current)}%` }} />
          </div>
        </Pool>
      )}
    </>
  );
}
