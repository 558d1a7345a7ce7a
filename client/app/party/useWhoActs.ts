import type { CharacterView } from '../../connection/index.ts';
import { charactersIn } from '../../game/common/grouping.ts';
import { whyHelpless } from '../../game/common/helpless.ts';
import { useOwnHeroes } from '../../game/common/ownHeroes.ts';
import { useKindOf, useTable } from '../../table/index.ts';

/**
 * Whom this viewer acts for when they press someone: whoever's turn it is, if they are this viewer's to play or to order,
 * or else a player's own heroes. On a group's turn there are several.
 */
export function useWhoActs(): CharacterView[] {
  const { state, canAct, plays } = useTable();
  const own = useOwnHeroes();
  const kindOf = useKindOf();
  const due = charactersIn(state, state.turn?.acting ?? []).filter(
    (each) =>
      !kindOf(each) &&
      !whyHelpless(each) &&
      (plays(each.id) || (each.control && plays(each.control.controllerId))),
  );
  return due.length > 0 || !canAct ? due : own;
}
