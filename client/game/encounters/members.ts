import { levelOf, type Copies, type Sheet } from '../../../shared/game/client.ts';

/** "level 2 minion" */
export const describeLevel = (sheet: Sheet) => `level ${levelOf(sheet)}${sheet.minion ? ' minion' : ''}`;

/** "Pirate ×6 (level 2 minion), Siren (level 7)" */
export const describeMembers = (members: readonly Copies[]) =>
  members
    .map(({ sheet, count }) => `${sheet.name}${count > 1 ? ` ×${count}` : ''} (${describeLevel(sheet)})`)
    .join(', ');
