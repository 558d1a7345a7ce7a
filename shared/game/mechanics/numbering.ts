// G7: an NPC's number must not count those whom the players have not seen. So one that has never been seen has a
// number only for now: it gets its own when it is first shown, and gives way to any that is.
import { nameKey, nextNumber, numbered, splitNumber } from '../../names.ts';
import type { Character } from '../core/character.ts';
import type { Game } from '../core/game.ts';
import { kindOf } from '../core/numbers.ts';
import type { Play } from '../core/play.ts';
import type { Sheet } from '../core/sheet.ts';

const isUnseen = ({ sheet, stem }: Character) => stem !== undefined && kindOf(sheet) === 'npc';

const numberOf = ({ sheet: { name }, stem }: Character) => (name === stem ? undefined : splitNumber(name)[1]);

/** The names that a new one of this kind must differ from. Heroes are compared only with heroes. */
export const namesTaken = (
  { characters }: Game,
  kind: Sheet['kind'],
  withUnseen: boolean,
  exceptId?: string,
) =>
  Object.values(characters).flatMap((each) =>
    each.id !== exceptId && kindOf(each.sheet) === (kind ?? 'hero') && (withUnseen || !isUnseen(each))
      ? each.sheet.name
      : [],
  );

/** Gives a free number to each unseen NPC who shares a name with one of these, which may be itself. */
export function makeWayFor(play: Play, ids: readonly string[]): void {
  const npcs = Object.values(play.game.characters).filter(({ sheet }) => kindOf(sheet) === 'npc');
  if (!npcs.some(isUnseen)) return;
  const keys = npcs.map(({ sheet }) => nameKey(sheet.name));
  const wanted = keys.filter((_, index) => ids.includes(npcs[index]?.id ?? ''));
  for (const [index, character] of npcs.entries()) {
    const { id: characterId, sheet, stem = '' } = character;
    const key = keys[index] ?? '';
    if (!isUnseen(character) || !wanted.includes(key) || keys.indexOf(key) === keys.lastIndexOf(key))
      continue;
    let number = 2;
    while (keys.includes(nameKey(numbered(stem, number)))) number++;
    keys[index] = nameKey(numbered(stem, number));
    play.emit({ type: 'Renumbered', characterId, was: numberOf(character), number });
  }
}

/** Numbers those who are seen for the first time, on from any of their name who have been. One alone has no number. */
export function introduce(play: Play, ids: readonly string[]): void {
  let waiting = Object.values(play.game.characters).filter(
    ({ id, stem }) => ids.includes(id) && stem !== undefined,
  );
  for (let head = waiting[0]; head; head = waiting[0]) {
    const { stem = '', sheet, id } = head;
    const namesakes = waiting.filter((each) => each.stem === stem);
    waiting = waiting.filter((each) => each.stem !== stem);
    const first = nextNumber(stem, namesTaken(play.game, sheet.kind, false, id));
    for (const [index, character] of namesakes.entries()) {
      const number = first === 1 && namesakes.length === 1 ? undefined : first + index;
      play.emit({
        type: 'Renumbered',
        characterId: character.id,
        was: numberOf(character),
        number,
        isSeen: true,
      });
    }
  }
  makeWayFor(play, ids);
}
