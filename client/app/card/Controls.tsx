import type { WholeView } from '../../connection/index.ts';
import { Place, useTable } from '../../table/index.ts';
import { Disclosure } from '../../ui/index.ts';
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
