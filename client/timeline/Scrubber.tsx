import { memo, type CSSProperties } from 'react';
import { counted } from '../../shared/english.ts';
import { FATIGUE_STEPS } from '../../shared/game/core/tracks.ts';
import type { Timeline } from '../connection/index.ts';
import { useTable } from '../table/context.ts';
import { classes } from '../ui/classes.ts';
import { nameMark, type Mark } from './marks.ts';
import type { Playhead } from './useReplay.ts';

type Points = Timeline['fatigue'][string]['points'];

/** How far along the stretch an entry lies, from 0 to 100. Entries that this viewer never saw take no room. */
const along = ({ seqs }: Timeline, seq: number) =>
  (100 * Math.max(0, seqs.indexOf(seq))) / Math.max(1, seqs.length - 1);

/** The night as a chart, with the slider laid over all of it. */
export function Scrubber({ playhead, moment }: { playhead: Playhead; moment: string }) {
  const { timeline, index, seq, seek } = playhead;
  const { settings } = useTable().state;
  const heroes = Object.entries(timeline.fatigue);

  const describe = (points: Points) => {
    const steps = points.findLast(([at]) => at <= seq)?.[1];
    if (steps === undefined) return '–';
    return settings.fatigue === 'track' ? FATIGUE_STEPS[steps] : counted(steps, 'mark');
  };

  return (
    <div className={classes('scrubber', heroes.length > 6 && 'crowded')}>
      <div>
        <span className="eyebrow">Fatigue</span>
        <ul aria-label="Fatigue at this entry">
          {heroes.map(([id, { name, points }]) => (
            <li key={id}>
              <b>{name}</b> <span>{describe(points)}</span>
            </li>
          ))}
        </ul>
      </div>
      <div className="scrubber-chart" style={{ '--at': `${along(timeline, seq)}%` } as CSSProperties}>
        <Chart timeline={timeline} />
        <div className="playhead" />
        <input
          type="range"
          aria-label="Point in the night"
          aria-valuetext={moment}
          max={timeline.seqs.length - 1}
          value={index}
          onChange={({ target }) => seek(timeline.seqs[target.valueAsNumber] ?? seq)}
        />
      </div>
    </div>
  );
}

const Chart = memo(function Chart({ timeline }: { timeline: Timeline }) {
  const lines = Object.entries(timeline.fatigue);
  const top = Math.max(
    FATIGUE_STEPS.length - 1,
    ...lines.flatMap(([, { points }]) => points.map(([, steps]) => steps)),
  );
  // A step starts half an entry early, or one at the very end would have no width.
  const edge = (seq: number) => Math.max(0, along(timeline, seq) - 50 / timeline.seqs.length);
  const marksOf = (kind: Mark['kind']) => {
    const marks = timeline.marks.filter((mark) => mark.kind === kind);
    return marks.map((mark) => {
      const left = along(timeline, mark.seq);
      // A round's name has room up to the next mark of either kind.
      const next = (kind === 'scene' ? marks : timeline.marks).find(({ seq }) => seq > mark.seq);
      const width = (next ? along(timeline, next.seq) : 100) - left;
      return (
        <div key={mark.seq} className={`mark ${kind}`} style={{ left: `${left}%`, width: `${width}%` }}>
          <span className="long">{nameMark(mark)}</span>
          <span className="short">{mark.number}</span>
        </div>
      );
    });
  };

  return (
    <div className="lanes" aria-hidden="true">
      {marksOf('scene')}
      {marksOf('round')}
      {lines.map(([id, { points }]) => {
        const start = edge(points[0]?.[0] ?? timeline.from);
        const steps = points.map(([seq, taken]) => `H${edge(seq)}V${top - taken}`).join('');
        return (
          <svg key={id} viewBox={`0 0 100 ${top}`} preserveAspectRatio="none">
            <path className="area" d={`M${start} ${top}${steps}H100V${top}z`} />
            <path className="line" d={`M${start} ${top}H100`} />
          </svg>
        );
      })}
    </div>
  );
});
