import { useState } from 'react';
import { diceByRoller, type HandDice, type Mentions } from '../../../shared/engine/client.ts';
import { idOf } from '../../../shared/english.ts';
import { findWeapon, isWhole, type GameCommand, type WholeView } from '../../../shared/game/client.ts';
import type { OfType } from '../../../shared/unions.ts';
import { actionFormOf } from '../../game/common/controls/actionForms.ts';
import type { ActionType } from '../../game/common/controls/formCommand.ts';
import { usualWeapon } from '../../game/common/arms.ts';
import { namedOptions } from '../../ui/fields/options.ts';
import { SheetForm } from '../../game/common/sheet/SheetForm.tsx';
import { useTable } from '../../table/context.ts';
import type { CommandRequest } from '../../table/sends.ts';
import { Select } from '../../ui/fields/fields.tsx';
import { RefusalNotice } from '../../ui/Notice.tsx';
import { GM_FORMS, type GmFormCommand } from '../desk/catalog.ts';
import { GmForm } from '../desk/GmForm.tsx';

interface AmendFormProps {
  initial: CommandRequest<GameCommand>;
  onSubmit: (request: CommandRequest<GameCommand>) => void;
}

const hasGmForm = (command: GameCommand): command is GmFormCommand => command.type in GM_FORMS;

/** The forms know the dice of a command's own character by their bare names. */
const withBareNames = ({ characterId }: Mentions, dice?: HandDice): HandDice | undefined =>
  dice &&
  Object.fromEntries(
    Object.entries(dice).map(([key, faces]) => [
      key.split(':')[1] === characterId ? key.replace(/:.*/, '') : key,
      faces,
    ]),
  );

/** The form that makes this kind of command. */
export function AmendForm({ initial, onSubmit }: AmendFormProps) {
  const { homemade } = useTable().state;
  const { command } = initial;
  const common = { onSubmit, amending: true };

  if (command.type === 'DefinePower' && command.power === undefined) {
    // With its id held, a mended name stays on the sheets that have taken the power since.
    const id = homemade.find((power) => power.id === idOf(command.name))?.id;
    return <GmForm {...common} initial={{ ...initial, command: { ...command, power: id } }} />;
  }
  if (hasGmForm(command) && GM_FORMS[command.type].who === 'many') {
    // It may become about several characters, so each die must say whose it is.
    const { characterId }: Mentions = command;
    const several =
      characterId === undefined
        ? command
        : ({ ...command, characterId: undefined, characterIds: [characterId] } as GmFormCommand);
    return (
      <GmForm
        {...common}
        initial={{ ...initial, command: several, dice: diceByRoller(command, initial.dice) }}
      />
    );
  }
  const dice = withBareNames(command, initial.dice);
  if (hasGmForm(command)) return <GmForm {...common} initial={{ ...initial, command, dice }} />;
  if (command.type === 'CreateCharacter') return <SheetForm {...common} initial={{ ...initial, command }} />;

  return <ActorsForm initial={{ ...initial, command, dice }} onSubmit={onSubmit} />;
}

type ActorsCommand = Exclude<GameCommand, GmFormCommand | { type: 'CreateCharacter' }>;

/** A form of a player's own screen, with a choice of who acted. */
function ActorsForm({
  initial,
  onSubmit,
}: Pick<AmendFormProps, 'onSubmit'> & { initial: CommandRequest<ActorsCommand> }) {
  const { characters } = useTable().state;
  const asked: ActorsCommand = initial.command;
  const [characterId, setActor] = useState(asked.characterId);
  const command = { ...asked, characterId };
  return (
    <>
      {asked.type !== 'UpdateCharacter' && (
        <Select
          label="Who acted"
          options={namedOptions(Object.values(characters))}
          value={characterId}
          onChange={setActor}
        />
      )}
      <FormOf key={characterId} initial={{ ...initial, command }} onSubmit={onSubmit} />
    </>
  );
}

function FormOf({
  initial,
  onSubmit,
}: Pick<AmendFormProps, 'onSubmit'> & { initial: CommandRequest<ActorsCommand> }) {
  const { command } = initial;
  const character = useTable().state.characters[command.characterId];
  if (!character || !isWhole(character))
    return <RefusalNotice message="Its character is not in the game. Redo the entry that made them first." />;
  const form = { onSubmit, amending: true, character };

  if (command.type === 'UpdateCharacter') return <SheetForm {...form} initial={{ ...initial, command }} />;
  const { form: Form } = actionFormOf(command.type);
  return <Form {...form} initial={{ ...initial, command: fittedTo(character, command) }} />;
}

/** Someone else may have been chosen as the one who acted, with techniques and weapons of their own. */
function fittedTo(character: WholeView, command: OfType<GameCommand, ActionType>): typeof command {
  if (command.type === 'UseTechnique') {
    const { techniques } = character;
    return {
      ...command,
      techniqueId:
        (techniques.find(({ id }) => id === command.techniqueId) ?? techniques[0])?.id ?? command.techniqueId,
    };
  }
  const isLost =
    command.type === 'Attack' && command.weapon !== undefined && !findWeapon(character, command.weapon);
  return isLost ? { ...command, weapon: usualWeapon(character)?.id, offHand: undefined } : command;
}
