import type { Copies } from '../../../shared/game/model/game.ts';
import { levelOf } from '../../../shared/game/rules/numbers.ts';
import type { Sheet } from '../../../shared/game/model/sheet.ts';

/** "level 2 minion" */
export const describeLevel = (sheet: Sheet) => `level ${levelOf(sheet)}${sheet.minion ? ' minion' : ''}`;

/** "Pirate ×6 (level 2 minion), Siren (level 7)" */
export const describeMembers = (members: readonly Copies[]) =>
  members
    .map(({ sheet, count }) => `${sheet.name}${count > 1 ? ` ×${count}` : ''} (${describeLevel(sheet)})`)
    .join(', ');
