import { spaced } from '../../../shared/english.ts';
import { featKeys, featName, readFeat, type Sheet, type WholeView } from '../../../shared/game/client.ts';
import { NameLists, StatBlock } from '../../game/common/sheet/StatBlock.tsx';
import { powersOf } from '../../game/powers/casting.ts';
import { useTable } from '../../table/index.ts';
import { Disclosure } from '../../ui/index.ts';
import { rolesLine } from './rolesLine.ts';

function countedFeats({ feats = [] }: Sheet): [string, number][] {
  const keys = feats.flatMap(featKeys);
  return [...new Set(keys)].map((key) => [key, keys.filter((each) => each === key).length]);
}

/** A sheet for reading. */
export function SheetSummary({ character }: { character: WholeView }) {
  const { state } = useTable();
  const { sheet } = character;
  const lists = {
    Powers: powersOf(state, character).map(({ name }) => name),
    'Waiting for the GM to accept': character.offers.map(({ power }) => power.name),
    Gear: [
      sheet.armour && `${spaced(sheet.armour)} armour`,
      sheet.shield && `${sheet.shield} shield`,
      ...(sheet.gear ?? []),
    ].filter((each) => each !== undefined),
    Virtue: sheet.virtue ? [sheet.virtue] : [],
    Vice: sheet.vice ? [sheet.vice] : [],
    Techniques: character.techniques.map(({ name }) => name),
  };
  return (
    <Disclosure
      summary={
        <>
          <span className="visually-hidden">Sheet: </span>
          {rolesLine(character)}
          {character.at && ` · Speed\u00a0${character.speed}\u00a0ft`}
        </>
      }
    >
      <StatBlock character={character} />
      <NameLists lists={lists} />
      {countedFeats(sheet).map(([written, times]) => {
        const feat = readFeat(written)?.feat;
        return (
          <p key={written} className="hint">
            <b>
              {featName(written)}
              {times > 1 && ` ×${times}`}.
            </b>{' '}
            {feat?.text} {(feat?.gmJudges ?? !feat) && <i>The GM judges this.</i>}
          </p>
        );
      })}
      {sheet.notes && <p className="sheet-notes story">{sheet.notes}</p>}
    </Disclosure>
  );
}
