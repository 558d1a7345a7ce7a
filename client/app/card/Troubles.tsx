import { countMarks, type CharacterView, type TableView } from '../../../shared/game/client.ts';
import { mountIn } from '../../game/common/mounted.ts';
import { describeMarks } from '../../game/common/tracks.tsx';
import { TroubleList, type Trouble } from '../../game/common/TroubleList.tsx';
import { StandIn, useTable } from '../../table/index.ts';

function troublesOf(state: TableView, character: CharacterView): Trouble[] {
  const { id, conscious, dead, damage, fatigue, conditions } = character;
  const hidden: Trouble = ['blue', state.hidden.includes(id) && 'hidden'];
  if (!conscious) return [['red', dead ? 'dead' : damage.dying ? 'dying' : 'unconscious'], hidden];
  return [
    ['red', countMarks(damage) > 0 && describeMarks(damage)],
    ['gold', fatigue !== 'fresh' && fatigue],
    ...conditions.map(({ name }): Trouble => ['gold', name]),
    ...Object.values(state.effects).map(({ on, powerName }): Trouble => [
      'blue',
      on.includes(id) && powerName,
    ]),
    ['blue', mountIn(state, character) !== undefined && 'mounted'],
    hidden,
  ];
}

/** Wounds, fatigue, conditions and powers in a few words. */
export function Troubles({ members }: { members: readonly CharacterView[] }) {
  const { state } = useTable();
  return (
    <StandIn name="Troubles" of={members[0]} members={members}>
      <TroubleList members={members} troublesOf={(member) => troublesOf(state, member)} />
    </StandIn>
  );
}
