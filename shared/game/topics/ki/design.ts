import { isRefusal, parseNotation, rule, type Refusal } from '../../../engine/index.ts';
import { counted } from '../../../english.ts';
import {
  KI_CHART,
  mergeDice,
  rowOf,
  SPECIAL_PRICES,
  TOUCH_BONUS,
  writeDice,
  type ChartRow,
  type KiDice,
} from '../../content/powers/ki-chart.ts';
import { parts, type Detail, type Part } from '../../model/roll.ts';
import type { KiRange, Specials, Technique } from '../../model/character.ts';
import type { Design } from '../../rules/input/ki-schemas.ts';
import { partLabel, type Labels } from '../../rules/wording/labels.ts';

export type Shape = Pick<Technique, 'dice' | 'range' | 'specials'>;

export interface Priced extends Shape {
  /** What each thing that the design adds does to the chance. */
  modifiers: Part[];
}

/** K4 to K7: the technique that a design gives, new or as an improvement of `old`, and its price. */
export function priceDesign(design: Design, old?: Shape): Priced | Refusal {
  const rows = design.damage === undefined ? [] : chartRows(design.damage);
  if (isRefusal(rows)) return rows;
  const dice = mergeDice([...(old?.dice ?? []), ...rows]);
  const reach = priceRange(rowOf(dice), design.range, old?.range);
  if (isRefusal(reach)) return reach;

  const specials = mergeSpecials(old?.specials ?? {}, design.specials ?? {});
  const added = parts(
    ...rows.map((row): Part => ['dice', row.modifier, writeDice([row])]),
    ...priceSpecials(old?.specials ?? {}, specials),
  );
  if (weakens(old?.specials ?? {}, specials)) {
    return rule`An improvement cannot weaken a special. Give its new total, or leave it out.`;
  }
  if (old && added.length === 0 && reach.range === old.range) {
    return rule`That adds nothing to the technique. Add damage, range or a special.`;
  }
  return { dice, range: reach.range, specials, modifiers: parts(...added, reach.modifier) };
}

function chartRows(damage: string): ChartRow[] | Refusal {
  const parsed = parseNotation(damage);
  const offChart = rule`"${damage}" is not on the chart, which has 1d6 to 9d6, 1d6x10 to 9d6x10, 1d6x100 and 2d6x100.`;
  if (isRefusal(parsed) || parsed.label) return offChart;
  const dice: KiDice[] = [];
  for (const { count, sides, factor, keep } of parsed.terms) {
    if (sides !== 6 || keep || (factor !== 1 && factor !== 10 && factor !== 100)) return offChart;
    dice.push({ count, factor });
  }
  // Merged first, or 3d6+3d6 would buy 6d6 at the cheaper row's rate.
  const rows = mergeDice(dice).map(({ count, factor }) =>
    KI_CHART.find((row) => row.count === count && row.factor === factor),
  );
  return rows.every((row) => row !== undefined) ? rows : offChart;
}

const feetOf = (range: KiRange) => (range === 'touch' ? 0 : range);

/** K5, K7: a row includes some range, and each further 100 ft costs its rate. */
function priceRange(
  row: ChartRow,
  asked?: KiRange,
  old?: KiRange,
): { range: KiRange; modifier: Part } | Refusal {
  const had = feetOf(old ?? 'touch');
  if (asked !== undefined && feetOf(asked) < had)
    return rule`An improvement cannot shorten the range. Ask for ${had} ft or more.`;
  const free = Math.max(had, row.band);
  const usual = old === 'touch' ? 0 : free;
  const feet = Math.max(asked === undefined ? usual : feetOf(asked), had ? free : 0);
  // An improvement pays only for what it adds, and the technique was touch-only already.
  if (feet === 0) return { range: 'touch', modifier: ['touch-only', old ? 0 : TOUCH_BONUS] };
  const steps = Math.max(0, Math.ceil((feet - free) / 100));
  return { range: feet, modifier: ['more-range', steps * row.rate, feet - free] };
}

/** A design gives each special's new total. */
const mergeSpecials = (old: Specials, asked: Specials): Specials => ({
  ...old,
  ...Object.fromEntries(Object.entries(asked).filter(([, value]) => value)),
});

function weakens(old: Specials, merged: Specials): boolean {
  const sizes = ({ stasis, wideRadius, multiple }: Specials) => [
    stasis?.strength,
    stasis?.rounds,
    wideRadius,
    multiple,
  ];
  return sizes(old).some((size = 0, index) => size > (sizes(merged)[index] ?? 0));
}

/** K6: the price of what each special gains. */
function priceSpecials(old: Specials, merged: Specials): Part[] {
  const amounts = ({ stasis, ...rest }: Specials) => ({
    ...rest,
    stasis: stasis && stasis.strength * stasis.rounds,
  });
  const [had, has] = [amounts(old), amounts(merged)];
  const { stasis, wideRadius, multiple } = merged;
  const sizes: Partial<Record<keyof Specials, Detail>> = {
    stasis: stasis && `${stasis.strength}x${stasis.rounds}`,
    wideRadius,
    multiple,
  };
  return (Object.keys(SPECIAL_PRICES) as (keyof Specials)[]).map((special): Part => {
    const price = (Number(has[special] ?? 0) - Number(had[special] ?? 0)) * SPECIAL_PRICES[special];
    const size = sizes[special];
    return size === undefined ? [special, price] : [special, price, size];
  });
}

export const KI_LABELS = {
  parts: {
    dice: String,
    'more-range': (feet) => `${feet} ft more`,
    armorPiercing: 'armor piercing',
    shieldPiercing: 'shield piercing',
    remote: 'remote attack',
    stasis(size) {
      const [strength, rounds] = String(size).split('x');
      return `stasis of strength ${strength ?? ''} for ${counted(Number(rounds), 'round')}`;
    },
    wideRadius: (radius) => `wide radius (-${radius} to dodge)`,
    multiple: (dice) => `${dice}d6 attacks`,
    points: (points) => `a tenth of ${points} points`,
  },
} satisfies Labels;

export const describeSpecials = (specials: Specials): string[] =>
  parts(...priceSpecials({}, specials)).map((part) => partLabel(KI_LABELS, part));

export const describeRange = (range: KiRange) =>
  range === 'touch' ? 'touch' : `${range.toLocaleString('en-US')} ft`;
