import { BuilderDialog } from '../../game/characters/builder/BuilderDialog.tsx';
import { useOwnHeroes } from '../../game/common/ownHeroes.ts';
import { useTable } from '../../table/index.ts';
import { Button, useOpenDialog } from '../../ui/index.ts';

export function NewHero() {
  const { lockedSheets } = useTable().state.settings;
  const hasHero = useOwnHeroes().length > 0;
  const openDialog = useOpenDialog();
  if (lockedSheets && hasHero)
    return <p className="hint">The GM has locked the sheets. Ask them to make you another hero.</p>;
  return (
    <div>
      <Button icon="plus" onClick={() => openDialog((close) => <BuilderDialog onClose={close} />)}>
        Make a hero
      </Button>
    </div>
  );
}
