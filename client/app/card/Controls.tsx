import type { WholeView } from '../../connection/index.ts';
import { useTable } from '../../table/index.ts';
import { Disclosure } from '../../ui/index.ts';
import { Actions } from './Actions.tsx';

/** What a card offers whoever plays it. The GM seldom acts for a hero. */
export function Controls({ character }: { character: WholeView }) {
  const { isGm } = useTable();
  const actions = <Actions character={character} />;
  return isGm && character.kind === 'hero' ? (
    <Disclosure summary={`Act for ${character.name}`}>{actions}</Disclosure>
  ) : (
    actions
  );
}
