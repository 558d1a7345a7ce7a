import { useState } from 'react';
import { ActionDialog } from '../../actions/ActionDialog.tsx';
import type { FormCommand } from '../../actions/useActor.ts';
import { Actions } from '../../character/Actions.tsx';
import { Afflictions, KeptUp } from '../../character/Effects.tsx';
import type { WholeView } from '../../connection/index.ts';

/** A card's controls, so that the GM can take a turn without leaving the desk. */
export function Acting({ character }: { character: WholeView }) {
  const [form, setForm] = useState<FormCommand>();
  return (
    <div className="roster-acting stack" role="group" aria-label={`${character.name}’s actions`}>
      <KeptUp character={character} open={setForm} />
      <Afflictions character={character} open={setForm} />
      <Actions character={character} open={setForm} />
      {form && <ActionDialog character={character} command={form} onClose={() => setForm(undefined)} />}
    </div>
  );
}
