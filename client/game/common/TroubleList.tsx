import { capitalise } from '../../../shared/english.ts';
import type { CharacterView } from '../../../shared/game/client.ts';
import './TroubleList.css';

export type Trouble = [tone: 'red' | 'gold' | 'blue', text: string | false];

interface TroubleListProps {
  members: readonly CharacterView[];
  troublesOf: (member: CharacterView) => Trouble[];
}

/** Each trouble once. A crowd's say how many of those who are up have each. */
export function TroubleList({ members, troublesOf }: TroubleListProps) {
  const told = members.length > 1 ? members.filter(({ conscious }) => conscious) : members;
  const each = told.map(troublesOf);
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
