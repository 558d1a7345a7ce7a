import { useRef, useState } from 'react';
import { LIMITS } from '../../shared/protocol/limits.ts';
import type { Command } from '../connection/index.ts';
import { namedOptions } from '../forms/options.ts';
import { useTable } from '../table/context.ts';
import { useCommand } from '../table/useCommand.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Checkbox, Select, TextField } from '../ui/fields.tsx';
import { Form } from '../ui/Form.tsx';
import { Refusal } from '../ui/Notice.tsx';
import './TalkBox.css';

const COMMON_DICE = ['d6', '2d6', 'd10', 'd20', 'd%'];

/** What people type at other tables. */
const ROLL_PREFIX = /^\s*\/r(?:oll)?\s+/i;

export function TalkBox() {
  const { state, you, isGm } = useTable();
  const { send, pending, refusal, dismiss } = useCommand();
  const input = useRef<HTMLInputElement>(null);
  const [rolling, setRolling] = useState(false);
  const [text, setText] = useState('');
  const [to, setTo] = useState('');
  const [secret, setSecret] = useState(false);

  const others = Object.values(state.seats).filter(({ id }) => you.role !== 'player' || id !== you.seatId);
  const listeners = namedOptions([...(isGm ? [] : [{ id: 'gm', name: 'the GM' }]), ...others]);
  // A whisper to someone who has left must be refused, and never fall back to the whole table.
  if (to && !listeners.some(({ value }) => value === to))
    listeners.push({ value: to, label: 'someone who has left' });

  const roll = (notation: string, inSecret: boolean): Command => ({
    type: 'RollDice',
    notation,
    secret: inSecret || undefined,
  });

  async function submit() {
    if (!text.trim()) return;
    const notation = text.replace(ROLL_PREFIX, '');
    const isRoll = rolling || notation !== text;
    const command: Command = isRoll
      ? roll(notation, rolling ? secret : to !== '')
      : { type: 'Say', text, to: to || undefined };
    // Whatever was typed while it was on its way stays.
    if (await send(command)) setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
  }

  return (
    <Form className="talk-box" aria-label="Talk and dice" onSubmit={submit}>
      <Refusal message={refusal} />
      <div className="talk-options">
        <Button
          small
          icon="die"
          aria-pressed={rolling}
          onClick={() => {
            setRolling(!rolling);
            input.current?.focus();
          }}
        >
          Dice
        </Button>
        {rolling ? (
          <Checkbox label="Secret roll" checked={secret} onChange={setSecret} />
        ) : (
          <Select
            label="Who hears it"
            hideLabel
            options={[
              { value: '', label: 'Say to everyone' },
              ...listeners.map(({ value, label }) => ({ value, label: `Whisper to ${label}` })),
            ]}
            value={to}
            onChange={setTo}
          />
        )}
      </div>
      {rolling && (
        <div className="talk-dice">
          {COMMON_DICE.map((notation) => (
            <Button
              key={notation}
              small
              aria-label={`Roll ${notation}`}
              pending={pending}
              onClick={() => void send(roll(notation, secret))}
            >
              {notation}
            </Button>
          ))}
        </div>
      )}
      <div className="field-and-button">
        <TextField
          ref={input}
          label={rolling ? 'Dice to roll' : 'Message'}
          hideLabel
          placeholder={rolling ? 'd20+5, 3d6x10…' : to ? 'Whisper…' : 'Say something, or /roll d20+5'}
          enterKeyHint="send"
          maxLength={LIMITS.chatLength}
          value={text}
          onChange={(next) => {
            setText(next);
            dismiss();
          }}
        />
        <IconButton
          type="submit"
          variant="primary"
          icon={rolling ? 'die' : 'send'}
          label={rolling ? 'Roll' : 'Send'}
          pending={pending}
        />
      </div>
    </Form>
  );
}
