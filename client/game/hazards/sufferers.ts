import type { TableView } from '../../../shared/game/client.ts';
import { idsWhere } from '../common/grouping.ts';

/** The living who have any of these conditions. */
export const sufferers = (state: TableView, ...keys: string[]) =>
  idsWhere(state, ({ dead, conditions }) => !dead && conditions.some(({ key }) => keys.includes(key)));
