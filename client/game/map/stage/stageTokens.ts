import { distanceBetween, type CharacterView } from '../../../../shared/game/client.ts';
import type { Table } from '../../../table/index.ts';
import { whyHelpless } from '../../common/helpless.ts';
import { describeMarks } from '../../common/tracks.tsx';
import { lookOf, type TokenLook } from '../../common/board/index.ts';
import { isPlaced, mayMove, type Placed } from '../../common/board/moving.ts';

/** Such as "T-Rex, foe, wounded, Prone, 25 ft from Kana". */
function labelOf(character: Placed, look: TokenLook, hero: Placed | undefined): string {
  return [
    character.name,
    character.kind === 'hero' ? 'hero' : character.side,
    look.hidden && 'hidden',
    look.acting && 'acting',
    whyHelpless(character)?.toLowerCase() ?? describeMarks(character.damage),
    ...(look.conditions ?? []),
    hero && hero !== character && `${distanceBetween(hero, character)} ft from ${hero.name}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** The tokens of everyone on the map, the viewer's own heroes first. */
export function stageTokens(
  table: Table,
  ownHeroes: readonly CharacterView[],
  pressedId: string | undefined,
  selected: readonly string[],
): TokenLook[] {
  const { state } = table;
  const own = ownHeroes.filter(isPlaced);
  const hero = own.find(({ id }) => state.turn?.acting.includes(id)) ?? own[0];
  return [...new Set([...own, ...Object.values(state.characters).filter(isPlaced)])].map((character) => {
    const look = lookOf(state, character);
    return {
      ...look,
      label: labelOf(character, look, hero),
      pressed: character.id === pressedId,
      selected: selected.includes(character.id),
      movable: mayMove(table, character),
    };
  });
}
