import { useState } from 'react';
import type { Sheet } from '../../../../shared/game/client.ts';
import { Dialog, lazyPart } from '../../../ui/index.ts';
import { SheetDialog } from '../../common/sheet/SheetDialog.tsx';

const Builder = lazyPart(async () => (await import('./Builder.tsx')).Builder);

/** A new hero: ready-made, step by step, or on the whole sheet. */
export function BuilderDialog({ onClose }: { onClose: () => void }) {
  const [whole, setWhole] = useState<{ sheet: Sheet; isEdited: boolean }>();
  if (whole)
    return (
      <SheetDialog
        title="A new hero"
        command={{ type: 'CreateCharacter', sheet: whole.sheet }}
        isHandedOn={whole.isEdited}
        onClose={onClose}
      />
    );
  return (
    <Dialog wide tall title="A new hero" onClose={onClose}>
      <Builder onWholeSheet={(sheet, isEdited) => setWhole({ sheet, isEdited })} onDone={onClose} />
    </Dialog>
  );
}
