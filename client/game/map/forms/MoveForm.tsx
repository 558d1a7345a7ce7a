import type { Draft } from '../../../table/index.ts';
import { CommandForm } from '../../common/forms/index.ts';
import { describeMove } from '../../common/board/moving.ts';
import { PlaceFields } from './PlaceFields.tsx';

export function MoveForm({ state, character, command: { to, via }, change }: Draft<'Move'>) {
  const { id, at = to } = character;
  return (
    <CommandForm summary={describeMove(state, id, [at, ...(via ?? []), to]).words}>
      <PlaceFields
        state={state}
        characterId={id}
        via={via}
        value={to}
        onChange={(next) => change({ to: next, via: undefined })}
      />
    </CommandForm>
  );
}
