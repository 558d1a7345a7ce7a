import { SheetDialog } from '../sheet/SheetDialog.tsx';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/Button.tsx';
import { useOpenDialog } from '../ui/DialogHost.tsx';
import { useOwnHeroes } from './ownHeroes.ts';

const BLANK_HERO = { type: 'CreateCharacter', sheet: { name: '', levels: { adept: 1 } } } as const;

export function NewHero() {
  const { lockedSheets } = useTable().state.settings;
  const hasHero = useOwnHeroes().length > 0;
  const openDialog = useOpenDialog();
  if (lockedSheets && hasHero)
    return <p className="hint">The GM has locked the sheets. Ask them to make you another hero.</p>;
  return (
    <div>
      <Button
        icon="plus"
        onClick={() =>
          openDialog((close) => <SheetDialog title="A new hero" command={BLANK_HERO} onClose={close} />)
        }
      >
        Make a hero
      </Button>
    </div>
  );
}
