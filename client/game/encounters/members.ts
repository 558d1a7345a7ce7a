import { isObject, levelOf, type Copies, type Sheet } from '../../../shared/game/client.ts';

/** "level 2 minion", or the size of what has no level. */
export const describeLevel = (sheet: Sheet) =>
  isObject(sheet) ? (sheet.size ?? 'medium') : `level ${levelOf(sheet)}${sheet.minion ? ' minion' : ''}`;

/** "Pirate ×6 (level 2 minion), Siren (level 7)" */
export const describeMembers = (members: readonly Copies[]) =>
  members
    .map(({ sheet, count }) => `${sheet.name}${count > 1 ? ` ×${count}` : ''} (${describeLevel(sheet)})`)
    .join(', ');
