import { diceByRoller, type HandDice, type Mentions } from '../../../shared/engine/client.ts';
import type { GameCommand } from '../../../shared/game/client.ts';
import { DraftForm, useDraft } from '../../game/common/forms/index.ts';
import { useDescriptor, useTable, type CommandRequest, type Sending } from '../../table/index.ts';
import { namedOptions, Select } from '../../ui/fields/index.ts';

/** The forms know the dice of a command's own character by their bare names. */
const withBareNames = ({ characterId }: Mentions, dice?: HandDice): HandDice | undefined =>
  dice &&
  Object.fromEntries(
    Object.entries(dice).map(([key, faces]) => [
      key.split(':')[1] === characterId ? key.replace(/:.*/, '') : key,
      faces,
    ]),
  );

/** A command that may become about several characters must say whose each die is. */
function asSeveral({ command, ...request }: CommandRequest<GameCommand>): CommandRequest<GameCommand> {
  const { characterId }: Mentions = command;
  const several = characterId === undefined ? {} : { characterId: undefined, characterIds: [characterId] };
  return {
    ...request,
    command: { ...command, ...several } as GameCommand,
    dice: diceByRoller(command, request.dice),
  };
}

/** The form that makes this kind of command, with a choice of whose it was. */
export function AmendForm({ initial: asked, onSubmit }: Pick<Sending, 'initial' | 'onSubmit'>) {
  const { state } = useTable();
  const { who, amend } = useDescriptor(asked.command.type);
  const old =
    who === 'many' ? asSeveral(asked) : { ...asked, dice: withBareNames(asked.command, asked.dice) };
  const fitted = (request: typeof old, fields?: { characterId: string }) => {
    const command = { ...request.command, ...fields };
    return { ...request, command: amend ? amend(command, state) : command };
  };
  const draft = useDraft({ initial: fitted(old), onSubmit, amending: true });
  const { characterId = '' }: Mentions = draft.command;
  return (
    <>
      {(who === 'actor' || who === 'one') && (
        <Select
          label={who === 'actor' ? 'Who acted' : 'Who'}
          options={namedOptions(Object.values(state.characters))}
          value={characterId}
          // What was chosen for one actor, such as a weapon, may mean nothing to another.
          onChange={(id) =>
            draft.setRequest(fitted(who === 'actor' ? old : draft.request, { characterId: id }))
          }
        />
      )}
      <DraftForm draft={draft} />
    </>
  );
}
