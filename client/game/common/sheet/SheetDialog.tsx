import type { ComponentProps } from 'react';
import type { OfType } from '../../../../shared/unions.ts';
import type { Ack, Command, WholeView } from '../../../connection/index.ts';
import { StandIn, useCommand, useSeat, useSend } from '../../../table/index.ts';
import { Dialog, lazyPart } from '../../../ui/index.ts';

// It reads sheet files with the schemas, which the first load does without.
const CreatureForm = lazyPart(async () => (await import('./SheetForm.tsx')).SheetForm);

export function SheetForm(props: ComponentProps<typeof CreatureForm>) {
  const { character, initial, portrait, onSubmit } = props;
  const { command } = initial;
  return (
    <StandIn
      name="SheetForm"
      of={command.type === 'CreateCharacter' ? command.sheet : character}
      {...props}
      onSubmit={(request) => onSubmit(request, portrait)}
    >
      <CreatureForm {...props} />
    </StandIn>
  );
}

interface SheetDialogProps {
  title: string;
  command: OfType<Command, 'CreateCharacter' | 'UpdateCharacter'>;
  /** The one being updated. */
  character?: WholeView;
  isHandedOn?: boolean;
  onSent?: (ack: Ack) => void;
  onClose: () => void;
}

export function SheetDialog({ title, command, character, isHandedOn, onSent, onClose }: SheetDialogProps) {
  const { connection } = useSeat();
  const { send, pending, refusal } = useCommand();
  const sendUnattended = useSend();

  async function save(made: SheetDialogProps['command'], picture?: string) {
    let characterIds = character && [character.id];
    if (Object.keys(made.sheet).length > 0 || made.progress) {
      const ack = await send(made);
      if (!ack) return;
      onSent?.(ack);
      characterIds ??= connection.getSnapshot().entries.find(({ seq }) => seq === ack.seq)?.characterIds;
    }
    // The sheet is saved, so if this fails it is the page's notices that offer it again.
    if (picture)
      void sendUnattended({ command: { type: 'SetPortrait', characterIds, picture } }, () => false);
    onClose();
  }

  return (
    <Dialog wide title={title} onClose={onClose}>
      <SheetForm
        character={character}
        initial={{ command }}
        isHandedOn={isHandedOn}
        pending={pending}
        refusal={refusal}
        onSubmit={({ command: made }, portrait) => save(made, portrait)}
        onRemoved={onClose}
      />
    </Dialog>
  );
}
