import {
  asTargets,
  mayBeLethal,
  type GameCommand,
  type TableView,
  type Weapon,
  type WholeView,
} from '../../../shared/game/client.ts';
import type { Group } from '../common/grouping.ts';
import { standing } from '../common/targets.ts';

/** A group attacks the heroes who are up, unless a hero commands it. */
export function freshGroupAttack(
  state: TableView,
  attackers: Group<WholeView>,
  weapon?: Weapon,
): GameCommand {
  const [first] = attackers;
  const characterIds = attackers.map(({ id }) => id);
  const foes = standing(state, first.kind === 'hero' || first.control ? 'npc' : 'hero');
  return {
    type: 'GroupAttack',
    characterIds,
    targets: asTargets(foes.filter((id) => !characterIds.includes(id))),
    weapon: weapon?.id,
    lethal: mayBeLethal(first, weapon),
  };
}
