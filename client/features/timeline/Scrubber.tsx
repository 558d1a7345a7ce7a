import { memo, type CSSProperties } from 'react';
import { DAMAGE_BOXES, FATIGUE_STEPS } from '../../../shared/game/client.ts';
import type { Timeline } from '../../connection/index.ts';
import { useTable } from '../../table/index.ts';
import { classes, focusAtOnce } from '../../ui/index.ts';
import { nameMark, stopAt, stopsOf, type Mark } from './marks.ts';
import type { Playhead } from './useReplay.ts';

type Points = Timeline['fatigue'][string]['points'];

const MEASURES = ['fatigue', 'wounds', 'conviction'] as const;

/** By the furthest box that is marked. Each of the last three holds one of two marks. */
const HARM = ['', '1 mark', '2 marks', '3 marks', 'badly hit', 'nearly down', 'down', 'dead'];

/** How far along the stretch an entry lies, from 0 to 100. Entries that this viewer never saw take no room. */
const along = (timeline: Timeline, seq: number) =>
  (100 * stopAt(timeline, seq)) / Math.max(1, stopsOf(timeline).length - 1);

interface ScrubberProps {
  playhead: Pick<Playhead, 'timeline' | 'seq' | 'seek'>;
  moment: string;
  autoFocus: boolean;
}

/** The session as a chart, with the slider laid over all of it. */
export function Scrubber({ playhead, moment, autoFocus }: ScrubberProps) {
  const { timeline, seq, seek } = playhead;
  const stops = stopsOf(timeline);
  const { settings } = useTable().state;
  const heroes = Object.entries(timeline.fatigue);
  const describe = (id: string) => {
    const [fatigue, damage = 0, conviction] = MEASURES.map(
      (measure) => timeline[measure][id]?.points.findLast(([at]) => at <= seq)?.[1],
    );
    if (fatigue === undefined) return '–';
    const tiredness = settings.fatigue === 'track' && (fatigue > 0 || damage === 0) && FATIGUE_STEPS[fatigue];
    return [HARM[damage], tiredness, `${conviction ?? 0}★`].filter(Boolean).join(' · ');
  };

  return (
    <div className={classes('scrubber', heroes.length > 6 && 'crowded')}>
      <div>
        <p className="legend">
          <span className="damage">Damage</span>{' '}
          {settings.fatigue === 'track' && <span className="fatigue">Fatigue</span>}{' '}
          <span className="conviction">Conviction</span>
        </p>
        <ul aria-label="The heroes at this entry">
          {heroes.map(([id, { name }]) => (
            <li key={id} className="line spread">
              <b className="story cut-short">{name}</b> <span>{describe(id)}</span>
            </li>
          ))}
        </ul>
      </div>
      <div className="scrubber-chart" style={{ '--at': `${along(timeline, seq)}%` } as CSSProperties}>
        <Chart timeline={timeline} hasFatigue={settings.fatigue === 'track'} />
        <div className="playhead" />
        <input
          type="range"
          ref={autoFocus ? focusAtOnce : undefined}
          aria-label="Point in the session"
          aria-valuetext={moment}
          max={stops.length - 1}
          value={stopAt(timeline, seq)}
          onChange={({ target }) => seek(stops[target.valueAsNumber] ?? seq)}
        />
      </div>
    </div>
  );
}

const Chart = memo(function Chart({ timeline, hasFatigue }: { timeline: Timeline; hasFatigue: boolean }) {
  const mostConviction = Math.max(
    1,
    ...Object.values(timeline.conviction).flatMap(({ points }) => points.map(([, value]) => value)),
  );
  // A step starts half an entry early, or one at the very end would have no width.
  const edge = (seq: number) => Math.max(0, along(timeline, seq) - 50 / stopsOf(timeline).length);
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
      {Object.keys(timeline.fatigue).map((id) => {
        const start = edge(timeline.fatigue[id]?.points[0]?.[0] ?? timeline.from);
        const steps = (points: Points = [], top: number) =>
          points.map(([seq, value]) => `H${edge(seq)}V${1 - Math.min(1, value / top)}`).join('');
        const area = (points: Points | undefined, top: number) => `M${start} 1${steps(points, top)}H100V1z`;
        const fatigue = (hasFatigue ? timeline.fatigue[id]?.points : undefined) ?? [];
        const worst = FATIGUE_STEPS.length - 1;
        // Drawn over the damage, which would hide it. A fresh hero's lane is left clear.
        const fatigueEdge = fatigue.map(([seq, value], index) => {
          const next = fatigue[index + 1];
          return value > 0 ? `M${edge(seq)} ${1 - value / worst}H${next ? edge(next[0]) : 100}` : '';
        });
        const conviction = timeline.conviction[id]?.points ?? [];
        const changes = conviction
          .slice(1)
          .map(([seq, value]) => `M${edge(seq)} ${1 - value / mostConviction}h0`);
        return (
          <svg key={id} viewBox="0 0 100 1" preserveAspectRatio="none">
            <path className="fatigue" d={area(fatigue, worst)} />
            <path className="damage" d={area(timeline.wounds[id]?.points, DAMAGE_BOXES + 1)} />
            <path className="fatigue-edge" d={fatigueEdge.join('')} />
            <path
              className="conviction"
              d={`M${start} ${1 - (conviction[0]?.[1] ?? 0) / mostConviction}${steps(conviction, mostConviction)}H100`}
            />
            <path className="conviction changes" d={changes.join('')} />
          </svg>
        );
      })}
    </div>
  );
});
