import { useState } from 'react';
import { SheetDialog } from '../sheet/SheetDialog.tsx';
import { Button } from '../ui/Button.tsx';

export function NewHero() {
  const [open, setOpen] = useState(false);
  return (
    <div>
      <Button icon="plus" onClick={() => setOpen(true)}>
        Make a hero
      </Button>
      {open && (
        <SheetDialog
          title="A new hero"
          command={{ type: 'CreateCharacter', sheet: { name: '', levels: { adept: 1 } } }}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
