import './OddsChart.css';

/** One value for each split: its height from 0 to 1, and how it reads. */
export interface Curve {
  name: string;
  heights: number[];
  readings: string[];
  notes?: string[];
}

interface OddsChartProps {
  power: Curve | undefined;
  resilience: Curve;
  at: number;
}

export function OddsChart({ power, resilience, at }: OddsChartProps) {
  const curves = Object.entries({ power, resilience }).flatMap(([kind, curve]) =>
    curve ? { kind, ...curve } : [],
  );
  const x = (index: number) => (100 * index) / Math.max(1, resilience.heights.length - 1);
  const point = (height: number, index: number) => `${x(index)},${100 - 100 * height}`;

  return (
    <div className="odds-chart">
      <dl>
        {curves.map(({ kind, name, readings, notes }) => (
          <div key={kind} className={kind}>
            <dt>{name}</dt>
            <dd>
              {readings[at]} {notes && <small>{notes[at]}</small>}
            </dd>
          </div>
        ))}
      </dl>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path className="grid" d="M0 0H100M0 50H100M0 100H100" />
        <path className="cursor" d={`M${x(at)} 0V125`} />
        {curves.map(({ kind, heights }) => (
          <g key={kind} className={kind}>
            <polyline points={heights.map(point).join(' ')} />
            <path className="dot" d={`M${point(heights[at] ?? 0, at)}h0`} />
          </g>
        ))}
      </svg>
    </div>
  );
}
