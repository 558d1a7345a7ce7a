import { levelOf, type Sheet } from '../../model/sheet.ts';
import { POWER_SAVES } from '../../model/terms.ts';

/** E1, for levels 1 to 12. */
const CHART = {
  defense: [12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23],
  toughness: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6],
  attack: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13],
  damage: [2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7],
  goodSave: [3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9],
  poorSave: [1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5],
  special: [12, 13, 14, 15, 15, 16, 17, 18, 18, 19, 20, 21],
};

export const chartNumber = (sheet: Sheet, row: keyof typeof CHART) =>
  CHART[row][Math.min(levelOf(sheet), CHART[row].length) - 1] ?? 0;

type Totals = Pick<
  Sheet,
  'attack' | 'maneuver' | 'damage' | 'defense' | 'baseDefense' | 'dodge' | 'parry' | 'initiative' | 'saves'
>;

/** H4, E1: the totals that a sheet states. A minion's are all stated, by the chart if not by the sheet. */
export function statedTotals(sheet: Sheet): Totals {
  if (!sheet.minion) return sheet;
  const { attack = chartNumber(sheet, 'attack'), goodSave = 'fortitude' } = sheet;
  const saves = POWER_SAVES.map(
    (save) => [save, chartNumber(sheet, save === goodSave ? 'goodSave' : 'poorSave')] as const,
  );
  return {
    attack,
    maneuver: sheet.maneuver ?? attack,
    damage: sheet.damage ?? chartNumber(sheet, 'damage'),
    defense: sheet.defense ?? sheet.dodge ?? sheet.baseDefense ?? chartNumber(sheet, 'defense'),
    initiative: sheet.initiative ?? 0,
    saves: { toughness: chartNumber(sheet, 'toughness'), ...Object.fromEntries(saves), ...sheet.saves },
  };
}

/** T1: minions of one group share a turn. Unless their sheets name one, it is those who were made together. */
export const groupOf = ({ sheet, batch }: { sheet: Sheet; batch?: string }) =>
  sheet.minion ? (sheet.group ?? batch) : undefined;
