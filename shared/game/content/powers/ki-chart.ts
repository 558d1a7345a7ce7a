import type { Technique } from '../../model/character.ts';

/** A number of d6, each worth `factor` points. */
export type KiDice = Technique['dice'][number];

export interface ChartRow extends KiDice {
  /** What adding these dice does to the chance. */
  modifier: number;
  /** The range included, in feet. 0 is touch. */
  band: number;
  /** What each 100 ft beyond the band does to the chance. */
  rate: number;
}

const row = (
  count: number,
  factor: KiDice['factor'],
  modifier: number,
  band: number,
  rate: number,
): ChartRow => ({
  count,
  factor,
  modifier,
  band,
  rate,
});

const FIRST_ROW = row(1, 1, -2, 0, -0.5);

/** K4, weakest first. */
export const KI_CHART: readonly ChartRow[] = [
  FIRST_ROW,
  ...[2, 3].map((count) => row(count, 1, -2 * count, 0, -0.5)),
  ...[4, 5, 6, 7, 8, 9].map((count) => row(count, 1, -3 * count, 5000, -0.5)),
  row(1, 10, -10, 10_000, -1),
  row(2, 10, -15, 25_000, -1.5),
  row(3, 10, -25, 50_000, -2),
  ...[-30, -35, -40, -50, -60, -70].map((modifier, index) => row(4 + index, 10, modifier, 100_000, -3)),
  row(1, 100, -80, 100_000, -3),
  row(2, 100, -90, 100_000, -3),
];

/** K6: what each special does to the chance of inventing a technique. */
export const SPECIAL_PRICES = {
  armorPiercing: -10,
  shieldPiercing: -20,
  remote: -20,
  /** For each point of strength, for each round. */
  stasis: -0.5,
  /** For each -1 to dodge. */
  wideRadius: -5,
  /** For each d6 of attacks. */
  multiple: -50,
} as const;

export const WIDEST_RADIUS = 15;
export const TOUCH_BONUS = 5;

/** K7: a technique's row is that of its largest kind of dice, or the last of that kind when past the chart. */
export function rowOf([largest]: readonly KiDice[]): ChartRow {
  return (
    KI_CHART.findLast(({ factor, count }) => factor === largest?.factor && count <= largest.count) ??
    FIRST_ROW
  );
}

/** K7: like dice merge, and the largest kind comes first. */
export function mergeDice(dice: readonly KiDice[]): KiDice[] {
  return ([100, 10, 1] as const)
    .map((factor) => ({
      count: dice.reduce((total, each) => total + (each.factor === factor ? each.count : 0), 0),
      factor,
    }))
    .filter(({ count }) => count > 0);
}

export const writeDice = (dice: readonly KiDice[]) =>
  dice.map(({ count, factor }) => `${count}d6${factor > 1 ? `x${factor}` : ''}`).join('+');

/** K8: the Ki that one use costs. */
export const kiCostOf = (dice: readonly KiDice[]) =>
  dice.reduce((total, { count, factor }) => total + count * factor, 0);
