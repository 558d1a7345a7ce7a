import {
  asTargets,
  mayBeLethal,
  type GameCommand,
  type TableView,
  type Weapon,
  type WholeView,
} from '../../../shared/game/client.ts';
import { charactersIn, type Group } from '../common/grouping.ts';
import { nearestFirst, standingFoes } from '../common/targets.ts';

/** A group attacks its foes who are up, the nearest first. */
export function freshGroupAttack(
  state: TableView,
  attackers: Group<WholeView>,
  weapon?: Weapon,
): GameCommand {
  const [first] = attackers;
  const characterIds = attackers.map(({ id }) => id);
  const foes = nearestFirst(first, charactersIn(state, standingFoes(state, first.id)));
  return {
    type: 'GroupAttack',
    characterIds,
    targets: asTargets(foes.map(({ id }) => id)),
    weapon: weapon?.id,
    lethal: mayBeLethal(first, weapon),
  };
}
