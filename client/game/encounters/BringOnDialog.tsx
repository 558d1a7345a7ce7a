import { useState } from 'react';
import type { Encounter } from '../../../shared/game/client.ts';
import { useTable } from '../../table/context.ts';
import { useCommand } from '../../table/useCommand.tsx';
import { Button } from '../../ui/Button.tsx';
import { PickOne } from '../../ui/fields/Chips.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Checkbox } from '../../ui/fields/fields.tsx';
import { Form, FormActions } from '../../ui/Form.tsx';
import { describeMembers } from './members.ts';

const SURPRISES = [
  { value: 'none', label: 'No one' },
  { value: 'heroes', label: 'The heroes' },
  { value: 'foes', label: 'The foes' },
] as const;

export function BringOnDialog({ encounter, onClose }: { encounter: Encounter; onClose: () => void }) {
  const { combat } = useTable().state;
  const { send, pending, refusal } = useCommand();
  const [fight, setFight] = useState(true);
  const [surprised, setSurprised] = useState<(typeof SURPRISES)[number]['value']>('none');
  const [hidden, setHidden] = useState(false);
  const [keep, setKeep] = useState(false);
  const startsFight = fight && !combat;

  async function bringOn() {
    const ack = await send({
      type: 'BringOn',
      encounterId: encounter.id,
      fight: fight || undefined,
      surprised: startsFight && surprised !== 'none' ? surprised : undefined,
      hidden: hidden || undefined,
      keep: keep || undefined,
    });
    if (ack) onClose();
  }

  return (
    <Dialog title={`Bring on ${encounter.name}`} onClose={onClose}>
      <Form pending={pending} onSubmit={bringOn}>
        <p className="story">{describeMembers(encounter.members)}</p>
        <Checkbox
          label={combat ? 'They join the fight' : 'Start a fight with the heroes'}
          checked={fight}
          onChange={setFight}
        />
        {startsFight && (
          <PickOne label="Who is surprised" options={SURPRISES} value={surprised} onChange={setSurprised} />
        )}
        <Checkbox
          label="Hidden"
          hint="The players see nothing of them until you reveal them."
          checked={hidden}
          onChange={setHidden}
        />
        <Checkbox
          label="Keep it for later"
          hint="You can bring on the same again."
          checked={keep}
          onChange={setKeep}
        />
        <FormActions refusal={refusal}>
          <Button type="submit" variant="primary" icon="people" pending={pending}>
            Bring them on
          </Button>
        </FormActions>
      </Form>
    </Dialog>
  );
}
