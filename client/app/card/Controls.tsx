import type { WholeView } from '../../connection/index.ts';
import { useTable } from '../../table/context.ts';
import { Place } from '../../table/screens.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Actions } from './Actions.tsx';

/** The foot of a card, for whoever plays it. */
export function Controls({ character }: { character: WholeView }) {
  const { isGm } = useTable();
  if (!isGm) return <Actions character={character} />;
  return (
    <>
      {character.kind === 'hero' ? (
        <Disclosure summary={`Act for ${character.name}`}>
          <Actions character={character} />
        </Disclosure>
      ) : (
        <Actions character={character} />
      )}
      <div className="row card-actions">
        <Place name="cardFoot" character={character} />
      </div>
    </>
  );
}
