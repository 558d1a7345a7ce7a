import { SPECIAL_PRICES, WIDEST_RADIUS, type Specials } from '../../../shared/game/client.ts';
import { Checkbox, Fieldset, given, Stepper } from '../../ui/fields/index.ts';
import type { DesignProps } from './DesignFields.tsx';

const SWITCHES = [
  ['armorPiercing', 'Armor piercing'],
  ['shieldPiercing', 'Shield piercing'],
  ['remote', 'Remote attack'],
] as const;

const AMOUNTS = [
  ['wideRadius', 'Wide radius', 'for each -1 to dodge', WIDEST_RADIUS],
  ['multiple', 'Multiple attack', 'for each d6 of attacks', 10],
] as const;

/** K6. Each shows the technique's new total, and an improvement cannot go below what it had. */
export function SpecialFields({ design, old, change }: DesignProps) {
  const had = old?.specials ?? {};
  const specials = { ...had, ...design.specials };
  const { stasis } = specials;
  const set = (fields: Specials) => change({ specials: given({ ...design.specials, ...fields }) });

  return (
    <Fieldset label="Specials">
      <div className="workshop-switches">
        {SWITCHES.map(([special, label]) => (
          <Checkbox
            key={special}
            label={`${label} (${SPECIAL_PRICES[special]}%)`}
            disabled={had[special]}
            checked={specials[special] ?? false}
            onChange={(on) => set({ [special]: on || undefined })}
          />
        ))}
        <Checkbox
          label="Stasis"
          disabled={had.stasis !== undefined}
          checked={stasis !== undefined}
          onChange={(on) => set({ stasis: on ? { strength: 1, rounds: 1 } : undefined })}
        />
      </div>
      <div className="columns">
        {stasis &&
          (['strength', 'rounds'] as const).map((side) => (
            <Stepper
              key={side}
              label={`Stasis ${side}`}
              hint={side === 'strength' && `${SPECIAL_PRICES.stasis}% a point, for each round`}
              min={had.stasis?.[side] ?? 1}
              max={1000}
              value={stasis[side]}
              onChange={(amount) => set({ stasis: { ...stasis, [side]: amount } })}
            />
          ))}
        {AMOUNTS.map(([special, label, unit, max]) => (
          <Stepper
            key={special}
            label={label}
            hint={`${SPECIAL_PRICES[special]}% ${unit}`}
            min={had[special] ?? 0}
            max={max}
            value={specials[special] ?? 0}
            onChange={(amount) => set({ [special]: amount || undefined })}
          />
        ))}
      </div>
    </Fieldset>
  );
}
