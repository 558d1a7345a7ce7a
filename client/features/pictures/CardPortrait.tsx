import type { CharacterView } from '../../../shared/game/client.ts';
import { useTable } from '../../table/index.ts';
import { lazyPart, useOpenDialog } from '../../ui/index.ts';
import { Portrait } from './Portrait.tsx';

const PortraitDialog = lazyPart(async () => (await import('./PortraitDialog.tsx')).PortraitDialog);

/** Whoever plays a character presses their portrait to change it. */
export function CardPortrait({ character }: { character: CharacterView }) {
  const { state, plays } = useTable();
  const openDialog = useOpenDialog();
  const portrait = <Portrait character={character} characters={state.characters} size="large" />;
  const label = `Change ${character.name}’s portrait`;
  if (!plays(character.id)) return portrait;
  return (
    <button
      type="button"
      className="portrait-button"
      aria-label={label}
      title={label}
      onClick={() => openDialog((close) => <PortraitDialog character={character} onClose={close} />)}
    >
      {portrait}
    </button>
  );
}
