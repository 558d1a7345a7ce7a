import { Suspense } from 'react';
import { useTable } from '../table/context.ts';
import { CharacterTools } from '../table/slots.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Actions, type ActionsProps } from './Actions.tsx';

/** The foot of a card, for whoever plays it. */
export function Controls(props: ActionsProps) {
  const { isGm } = useTable();
  const { character } = props;
  if (!isGm) return <Actions {...props} />;
  return (
    <>
      {character.kind === 'hero' ? (
        <Disclosure summary={`Act for ${character.name}`}>
          <Actions {...props} />
        </Disclosure>
      ) : (
        <Actions {...props} />
      )}
      <div className="row card-actions">
        <Suspense>
          <CharacterTools character={character} />
        </Suspense>
      </div>
    </>
  );
}
