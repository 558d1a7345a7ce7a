import { capitalise } from '../../../shared/english.ts';
import { countMarks, type CharacterView, type TableView } from '../../../shared/game/client.ts';
import { describeMarks } from '../../game/common/tracks.tsx';
import { useTable } from '../../table/index.ts';
import './Troubles.css';

type Trouble = [tone: 'red' | 'gold' | 'blue', text: string | false];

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
    hidden,
  ];
}

/** Wounds, fatigue, conditions and powers in a few words. A crowd's say how many of those who are up have each. */
export function Troubles({ members }: { members: readonly CharacterView[] }) {
  const { state } = useTable();
  const told = members.length > 1 ? members.filter(({ conscious }) => conscious) : members;
  const each = told.map((member) => troublesOf(state, member));
  const tones = new Map(each.flat().flatMap(([tone, text]) => (text ? [[text, tone] as const] : [])));
  return [...tones].map(([text, tone]) => {
    const count = each.filter((troubles) => troubles.some(([, other]) => other === text)).length;
    return (
      <span key={text} className={`trouble tone-${tone}`}>
        {capitalise(text)}
        {count < told.length && ` (${count})`}{' '}
      </span>
    );
  });
}
