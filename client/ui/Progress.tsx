import './Progress.css';

/** Long work. `fraction` runs from 0 to 1; without it the bar only shows that work goes on. */
export function Progress({ label, fraction }: { label: string; fraction?: number }) {
  const percent = fraction === undefined ? undefined : Math.round(fraction * 100);
  return (
    <div className="progress stack tight" role="progressbar" aria-label={label} aria-valuenow={percent}>
      <span className="hint">
        {label}
        {percent === undefined ? '…' : `: ${percent}%`}
      </span>
      <div className="progress-bar">
        <div style={{ width: percent === undefined ? undefined : `${percent}%` }} />
      </div>
    </div>
  );
}
