import type { Character } from '../core/character.ts';
import type { Play } from '../core/play.ts';
import { sum } from '../core/roll.ts';
import { rollOf } from '../core/rolls.ts';

const groupOf = ({ sheet }: Character) => (sheet.minion ? sheet.group : undefined);

/** T1: rolls for each newcomer, or once for a group of minions, and gives them their places. */
export function joinFight(play: Play, characterIds: readonly string[]): void {
  let waiting = Object.values(play.game.characters).filter(({ id }) => characterIds.includes(id));
  for (let first = waiting[0]; first; first = waiting[0]) {
    const group = groupOf(first);
    const together = group === undefined ? [first] : waiting.filter((other) => groupOf(other) === group);
    waiting = waiting.filter((other) => !together.includes(other));
    const ids = together.map(({ id }) => id);

    const fighters =
      group === undefined ? [] : play.game.combat?.order.flatMap((place) => place.characterIds);
    const comradeId = fighters?.find((id) => groupOf(play.character(id)) === group);
    if (comradeId !== undefined) {
      play.emit({ type: 'JoinedGroup', characterIds: ids, comradeId });
      continue;
    }
    const roller = together.find(({ id }) => play.dice.hasHandDie(id, 'initiative')) ?? first;
    const roll = rollOf(roller, { kind: 'initiative', against: null });
    const { total } = play.roll(roll);
    play.emit({ type: 'JoinedCombat', characterIds: ids, initiative: total, bonus: sum(roll.bonus) });
  }
}
