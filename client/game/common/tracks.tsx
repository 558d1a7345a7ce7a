import { memo } from 'react';
import { capitalise } from '../../../shared/english.ts';
import {
  DAMAGE_LEVELS,
  FATIGUE_STEPS,
  fatiguePenalty,
  MARKS,
  type FatigueStep,
  type Marks,
} from '../../../shared/game/client.ts';
import { classes } from '../../ui/index.ts';
import './tracks.css';

/** `compact` is the boxes alone, for a row in a list. */
interface TrackProps {
  compact?: boolean;
}

export const FatigueTrack = memo(function FatigueTrack({
  fatigue,
  compact,
}: TrackProps & { fatigue: FatigueStep }) {
  const taken = FATIGUE_STEPS.indexOf(fatigue);
  const label = `Fatigue: ${fatigue}`;
  return (
    <div className={classes('track', compact && 'compact')} role="img" aria-label={label} title={label}>
      {!compact && <TrackHead name="Fatigue" state={fatigue} marked={taken > 0} />}
      <div className="track-boxes">
        {FATIGUE_STEPS.slice(1).map((step, index) => (
          <span key={step} className={classes('track-box', index < taken && 'filled')}>
            {!compact && (step === 'unconscious' ? 'out' : fatiguePenalty(step) || '')}
          </span>
        ))}
      </div>
    </div>
  );
});

/** Worst first, such as "wounded, bruised ×2". */
export const describeMarks = (damage: Marks) =>
  [...DAMAGE_LEVELS]
    .reverse()
    .flatMap(({ lethal, nonLethal }) => [lethal, nonLethal])
    .filter((mark) => damage[mark])
    .map((mark) => (damage[mark] > 1 ? `${mark} ×${damage[mark]}` : mark))
    .join(', ') || 'unhurt';

/** As on paper: one stroke for a non-lethal mark, and a cross for a lethal one. */
export const DamageTrack = memo(function DamageTrack({
  damage,
  name = 'Damage',
  compact,
}: TrackProps & { damage: Marks; name?: string }) {
  const state = describeMarks(damage);
  const label = `${name}: ${state}`;
  return (
    <div
      className={classes('track', compact && 'compact')}
      role="img"
      aria-label={label}
      title={label}
      data-name={name}
    >
      {!compact && <TrackHead name={name} state={state} marked={MARKS.some((mark) => damage[mark])} />}
      <div className="track-boxes">
        {DAMAGE_LEVELS.flatMap(({ level, boxes, lethal, nonLethal }) =>
          Array.from({ length: boxes }, (_, box) => (
            <span key={`${level}.${box}`} className={classes('track-box', level > 1 && 'apart')}>
              {box < damage[lethal] + damage[nonLethal] && (
                <svg viewBox="0 0 20 20">
                  <path d={box < damage[lethal] ? 'M3 18Q9 9 17 2M3 3Q11 9 17 17' : 'M3 18Q9 9 17 2'} />
                </svg>
              )}
            </span>
          )),
        )}
      </div>
    </div>
  );
});

function TrackHead({ name, state, marked }: { name: string; state: string; marked: boolean }) {
  return (
    <div className="track-head line spread">
      <span className="eyebrow">{name}</span>
      <span className={classes('track-state', marked && 'marked')}>{capitalise(state)}</span>
    </div>
  );
}
