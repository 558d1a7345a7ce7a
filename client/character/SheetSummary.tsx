import { listed, titled } from '../../shared/english.ts';
import { powersOf } from '../casting/powers.ts';
import type { WholeView } from '../connection/index.ts';
import { StatBlock } from '../sheet/StatBlock.tsx';
import { useTable } from '../table/context.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { rolesLine } from './rolesLine.ts';

/** A sheet for reading. */
export function SheetSummary({ character }: { character: WholeView }) {
  const { state } = useTable();
  const lists = {
    Powers: powersOf(state, character).map(({ name }) => name),
    'Waiting for the GM to accept': character.offers.map(({ power }) => power.name),
    Feats: character.sheet.feats?.map(titled) ?? [],
    Techniques: character.techniques.map(({ name }) => name),
  };
  return (
    <Disclosure
      summary={
        <>
          <span className="visually-hidden">Sheet: </span>
          {rolesLine(character)}
        </>
      }
    >
      <StatBlock sheet={character.sheet} />
      {Object.entries(lists).map(
        ([title, names]) =>
          names.length > 0 && (
            <p key={title} className="hint">
              <b>{title}:</b> {listed(names)}
            </p>
          ),
      )}
    </Disclosure>
  );
}
