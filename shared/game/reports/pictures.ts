import { sightOf } from '../../engine/table/sight.ts';
import type { Table } from '../../engine/model/table.ts';
import type { Game } from '../model/game.ts';
import { RULES } from '../index.ts';

/** G7: whether a picture is on show to the party in this table: as the scene's, or as the portrait of someone in sight. */
export function isPictureInSight(table: Table, pictureId: string): boolean {
  const { scenePicture, characters } = table.game as Game;
  return (
    scenePicture === pictureId ||
    Object.values(characters).some(
      ({ id, portrait }) => portrait === pictureId && sightOf(RULES, table, id) !== 'hidden',
    )
  );
}
