import { isRefusal, parseNotation } from '../../../shared/engine/client.ts';
import { signed } from '../../../shared/english.ts';
import { describeRange, type Shape } from '../../../shared/game/topics/ki/design.ts';
import {
  KI_CHART,
  mergeDice,
  rowOf,
  TOUCH_BONUS,
  writeDice,
  type Design,
  type KiDice,
} from '../../../shared/game/client.ts';
import { Fieldset, PickOne, Stepper } from '../../ui/fields/index.ts';

export interface DesignProps {
  design: Design;
  /** The technique being improved. */
  old: Shape | undefined;
  change: (fields: Design) => void;
}

const FACTORS = [1, 10, 100] as const;

/** The dice that a design adds, one kind after another. */
function diceOf({ damage }: Design): KiDice[] {
  const parsed = damage === undefined ? undefined : parseNotation(damage);
  const terms = parsed && !isRefusal(parsed) ? parsed.terms : [];
  return FACTORS.map((factor) => ({
    factor,
    count: terms.reduce((total, term) => total + (term.factor === factor ? term.count : 0), 0),
  }));
}

export function DamageFields({ design, old, change }: DesignProps) {
  const dice = diceOf(design);
  const replace = (next: KiDice) =>
    change({
      damage:
        writeDice(mergeDice(dice.map((each) => (each.factor === next.factor ? next : each)))) || undefined,
    });

  return (
    <Fieldset label={old ? 'Damage to add' : 'Damage'}>
      <div className="workshop-dice">
        {dice.map(({ factor, count }) => {
          const rows = KI_CHART.filter((row) => row.factor === factor);
          return (
            <Stepper
              key={factor}
              label={factor === 1 ? 'd6' : `d6x${factor}`}
              hint={count ? `${rowOf([{ factor, count }]).modifier}%` : `from ${rows[0]?.modifier ?? 0}%`}
              min={0}
              max={rows.length}
              value={count}
              onChange={(next) => replace({ factor, count: next })}
            />
          );
        })}
      </div>
    </Fieldset>
  );
}

export function RangeFields({ design, old, change }: DesignProps) {
  const { band, rate } = rowOf(mergeDice([...(old?.dice ?? []), ...diceOf(design)]));
  const had = typeof old?.range === 'number' ? old.range : 0;
  const free = Math.max(had, band);
  const usual = old?.range === 'touch' ? 0 : free;
  const touch = old ? 'Touch only' : `Touch only (${signed(TOUCH_BONUS)}%)`;
  const { range } = design;
  const ranges = { usual: undefined, touch: 'touch', farther: free > usual ? free : free + 100 } as const;

  return (
    <>
      <PickOne<keyof typeof ranges>
        label="Range"
        options={[
          { value: 'usual', label: usual ? `${describeRange(usual)}, included` : touch },
          ...(usual && !had ? [{ value: 'touch', label: touch } as const] : []),
          { value: 'farther', label: 'Farther' },
        ]}
        value={typeof range === 'number' ? 'farther' : range && usual ? 'touch' : 'usual'}
        onChange={(choice) => change({ range: ranges[choice] })}
      />
      {typeof range === 'number' && (
        <Stepper
          label="Range in feet"
          hint={`${rate}% for each 100 ft${free ? ` past ${describeRange(free)}` : ''}.`}
          min={1}
          max={10_000_000}
          step={100}
          value={range}
          onChange={(feet) => change({ range: feet })}
        />
      )}
    </>
  );
}
