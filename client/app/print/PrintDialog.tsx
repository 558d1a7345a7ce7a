import { useEffect } from 'react';
import { createPortal } from 'react-dom';
import { isWhole } from '../../../shared/game/client.ts';
import { useTable } from '../../table/index.ts';
import { Button, Dialog } from '../../ui/index.ts';
import { PaperSheet } from './PaperSheet.tsx';

/** Shows a sheet as it will print. While it is open, the page prints as that sheet and nothing else. */
export function PrintDialog({ characterId, onClose }: { characterId: string; onClose: () => void }) {
  const character = useTable().state.characters[characterId];
  const sheet = character && isWhole(character) && <PaperSheet character={character} />;
  useEffect(() => {
    const { classList } = document.documentElement;
    classList.add('printing-sheet');
    return () => classList.remove('printing-sheet');
  }, []);
  return (
    <Dialog title="Print sheet" wide onClose={onClose}>
      {sheet || <p>This sheet is no longer at the table.</p>}
      <div className="form-actions">
        <Button variant="primary" disabled={!sheet} onClick={() => print()}>
          Print
        </Button>
      </div>
      {/* A dialog is fixed to the window, and cannot run on to a second page. */}
      {createPortal(<div className="print-only">{sheet}</div>, document.body)}
    </Dialog>
  );
}
