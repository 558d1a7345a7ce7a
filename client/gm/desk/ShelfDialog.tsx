import { useState } from 'react';
import { CREATURES, TYRANNOSAURUS } from '../../../shared/game/characters/creatures.ts';
import { atRest } from '../../../shared/game/core/modifiers.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Ack } from '../../connection/outbox.ts';
import { allTotals } from '../../sheet/totals.ts';
import { useCommand } from '../../table/useCommand.tsx';
import { Button } from '../../ui/Button.tsx';
import { PickOne } from '../../ui/Chips.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Checkbox, TextField } from '../../ui/fields.tsx';
import { Form, FormActions } from '../../ui/Form.tsx';
import { Stepper } from '../../ui/Stepper.tsx';

const SHELF = CREATURES.map(({ name }) => ({ value: name, label: name }));

interface ShelfDialogProps {
  onSent: (ack: Ack) => void;
  onClose: () => void;
}

export function ShelfDialog({ onSent, onClose }: ShelfDialogProps) {
  const { send, pending, refusal } = useCommand();
  const [picked, setPicked] = useState(SHELF[0]?.value);
  const [name, setName] = useState('');
  const [count, setCount] = useState(1);
  const [minion, setMinion] = useState(false);
  const creature = CREATURES.find((each) => each.name === picked) ?? TYRANNOSAURUS;
  const shown = ['Level', 'Attack', 'Damage', 'Defense', 'Toughness', 'Will'];
  const totals = allTotals(atRest(creature)).flat();
  const numbers = shown.map((each) => `${each} ${totals.find((total) => total.name === each)?.value ?? ''}`);

  async function add() {
    const sheet = { ...creature, name: name.trim() || creature.name, minion: minion || undefined };
    const ack = await send({ type: 'CreateCharacter', sheet, count: count > 1 ? count : undefined });
    if (!ack) return;
    onSent(ack);
    onClose();
  }

  return (
    <Dialog title="NPCs from the shelf" onClose={onClose}>
      <Form edited={name !== '' || count > 1 || minion} pending={pending} onSubmit={add}>
        <PickOne
          label="Creature"
          hint={numbers.map((each) => each.replace(' ', '\u00a0')).join(' · ')}
          options={SHELF}
          value={picked}
          onChange={setPicked}
        />
        <div className="columns">
          <TextField
            label="Name"
            placeholder={creature.name}
            limit={LIMITS.nameLength}
            value={name}
            onChange={setName}
          />
          <Stepper label="Copies" min={1} max={LIMITS.copiesPerCommand} value={count} onChange={setCount} />
        </div>
        <Checkbox
          label="Minions"
          hint="They share a turn, and one failed Toughness save takes a minion out."
          checked={minion}
          onChange={setMinion}
        />
        <FormActions refusal={refusal}>
          <span className="grow hint">NPCs stay hidden until you reveal them.</span>
          <Button type="submit" variant="primary" icon="plus" pending={pending}>
            {count > 1 ? `Add ${count} NPCs` : 'Add the NPC'}
          </Button>
        </FormActions>
      </Form>
    </Dialog>
  );
}
