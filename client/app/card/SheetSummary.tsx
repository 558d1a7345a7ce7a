import { describeItem, featName, readFeat, type WholeView } from '../../../shared/game/client.ts';
import { countedFeats, gearOf, rolesLine } from '../../game/common/sheet/summaries.ts';
import { NameLists, StatBlock } from '../../game/common/sheet/StatBlock.tsx';
import { powersOf } from '../../game/powers/casting.ts';
import { useTable } from '../../table/index.ts';
import { Button, Disclosure, lazyPart, useOpenDialog } from '../../ui/index.ts';

const PrintDialog = lazyPart(async () => (await import('../print/PrintDialog.tsx')).PrintDialog);

/** A sheet for reading. */
export function SheetSummary({ character }: { character: WholeView }) {
  const { state } = useTable();
  const openDialog = useOpenDialog();
  const { id, sheet } = character;
  const lists = {
    Powers: powersOf(state, character).map(({ name }) => name),
    'Waiting for the GM to accept': character.offers.map(({ power }) => power.name),
    Gear: gearOf(sheet),
    'Supernatural items': (sheet.items ?? []).map((item) => `${item.name} (${describeItem(item)})`),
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
      <div className="row">
        <Button small onClick={() => openDialog((close) => <PrintDialog characterId={id} onClose={close} />)}>
          Print sheet
        </Button>
      </div>
    </Disclosure>
  );
}
