import type { ReactNode } from 'react';
import { counted } from '../../../shared/english.ts';
import type { RollsPreview, Split } from '../../connection/index.ts';
import { percent } from '../common/forms/index.ts';
import { OddsChart, type Curve } from './OddsChart.tsx';
import './RankSplit.css';

interface RankSplitProps {
  /** All that the cast has, and how many of them go to Resilience. */
  ranks: number;
  spent: number;
  preview: RollsPreview | undefined;
  onChange: (spent: number) => void;
  children: ReactNode;
}

const isNumber = (value: number | null) => value !== null;

const oddsCurve = (name: string, odds: number[]): Curve => ({
  name,
  heights: odds,
  readings: odds.map(percent),
});

const faceNeeded = (odds: number) => (odds > 0 && odds < 1 ? `on ${21 - Math.round(odds * 20)}+` : '');

/** The chance that the power works or, where that is secret or there is no target yet, its save Difficulty. */
function powerCurve(splits: Split[], { rolls, cast }: RollsPreview): Curve | undefined {
  const contested = rolls.some(({ name, difficulty }) => name !== 'resilience' && difficulty !== null);
  const odds = splits.map(({ effectOdds }) => effectOdds);
  const isOnlyAtRisk = cast?.knockout === true && cast.saveDifficulty === null;
  if ((contested || isOnlyAtRisk) && odds.every(isNumber)) return oddsCurve('Power works', odds);
  const difficulties = splits.map(({ saveDifficulty }) => saveDifficulty);
  if (!difficulties.every(isNumber)) return undefined;
  const [low, high] = [Math.min(...difficulties) - 1, Math.max(...difficulties) + 1];
  return {
    name: 'Save Difficulty',
    heights: difficulties.map((difficulty) => (difficulty - low) / (high - low)),
    readings: difficulties.map(String),
  };
}

/** P4: the trade at the heart of a cast, between a stronger power and staying on one's feet. */
export function RankSplit({ ranks, spent, preview, onChange, children }: RankSplitProps) {
  const splits = preview?.cast?.splits ?? [];
  const power = preview && powerCurve(splits, preview);
  const holds = splits.map(({ resilienceOdds }) => resilienceOdds);
  const resilience = { ...oddsCurve('Resilience holds', holds), notes: holds.map(faceNeeded) };
  const readings = [power, resilience].flatMap((curve) =>
    curve?.readings[spent] ? `${curve.name} ${curve.readings[spent]}` : [],
  );

  return (
    <div className="rank-split well">
      {spent < splits.length && <OddsChart power={power} resilience={resilience} at={spent} />}
      <input
        type="range"
        aria-label="Ranks on Resilience"
        aria-valuetext={[counted(spent, 'rank'), ...readings].join(', ')}
        min={0}
        max={Math.max(spent, ranks - 1)}
        value={spent}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <div className="row spread">
        <span>
          <b>{counted(ranks - spent, 'rank')}</b> on power
        </span>
        <span>
          <b>{counted(spent, 'rank')}</b> on Resilience
        </span>
      </div>
      <div className="row spread">
        <span className="hint grow">
          {spent % 2 ? <mark>An odd rank buys nothing.</mark> : 'Every two ranks buy +1.'}
        </span>
        {children}
      </div>
    </div>
  );
}
