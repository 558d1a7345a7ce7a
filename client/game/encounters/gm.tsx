import { LIMITS } from '../../../shared/limits.ts';
import { ifAny } from '../../ui/fields/options.ts';
import { useTable } from '../../table/context.ts';
import { Checkbox, TextField } from '../../ui/fields/fields.tsx';
import type { FieldsProps } from '../../app/desk/props.ts';
import { Who } from '../common/forms/Who.tsx';

export function EndSceneFields(props: FieldsProps<'EndScene'>) {
  return (
    <>
      <TextField
        label="Name of the next scene"
        placeholder="The harbour at dusk"
        limit={LIMITS.nameLength}
        value={props.command.next ?? ''}
        onChange={(next) => props.change({ next: next || undefined })}
      />
      <ClearFields {...props} />
    </>
  );
}

function ClearFields({ command: { clear = [] }, change }: FieldsProps<'EndScene'>) {
  const { characters } = useTable().state;
  return (
    Object.values(characters).some(({ kind }) => kind === 'npc') && (
      <Who
        label="Clear away"
        hint="These NPCs are removed from the game."
        among={({ kind }) => kind === 'npc'}
        shortcuts={{
          'The defeated': ({ conscious }) => !conscious,
          'Every NPC': () => true,
          'No one': () => false,
        }}
        ids={clear}
        onChange={(ids) => change({ clear: ifAny(ids) })}
      />
    )
  );
}

export function EncounterNameField({ command, change }: FieldsProps<'PrepareEncounter'>) {
  return (
    <TextField
      label="Name"
      required
      limit={LIMITS.nameLength}
      value={command.name}
      onChange={(name) => change({ name })}
    />
  );
}

export function BringOnFields({
  command: { fight, surprised, hidden, keep },
  change,
}: FieldsProps<'BringOn'>) {
  return (
    <>
      <Checkbox
        label="Start or join the fight"
        checked={fight ?? false}
        onChange={(on) => change({ fight: on || undefined, surprised: on ? surprised : undefined })}
      />
      <Checkbox
        label="Hidden from the players"
        checked={hidden ?? false}
        onChange={(on) => change({ hidden: on || undefined })}
      />
      <Checkbox
        label="Keep it to use again"
        checked={keep ?? false}
        onChange={(on) => change({ keep: on || undefined })}
      />
    </>
  );
}
