import { use } from 'react';
import type { Mentions } from '../../../../shared/engine/client.ts';
import { capitalise, listed } from '../../../../shared/english.ts';
import { facesOf, isWhole, type CharacterView } from '../../../../shared/game/client.ts';
import { nameOf, useTable, type CommandRequest } from '../../../table/index.ts';
import { Checkbox, given, OptionalStepper } from '../../../ui/fields/index.ts';
import { Disclosure, Notice } from '../../../ui/index.ts';
import { partiesTo } from '../parties.ts';
import { AmendedEntry } from './amended.ts';
import {
  faceOf,
  keyOf,
  plannedFields,
  rolledFields,
  withFace,
  type DieField,
  type DieSlot,
} from './dieFields.ts';

interface RollOptionsProps {
  slots: readonly DieSlot[];
  /** False where no rule is in the way. */
  waivable?: boolean;
  value: CommandRequest;
  onChange: (options: Omit<CommandRequest, 'command'>) => void;
}

/** Physical dice where the table allows them, and the GM's waiver. */
export function RollOptions({ slots, waivable = true, value, onChange }: RollOptionsProps) {
  const { dice = {}, force } = value;
  const command: Mentions = value.command;
  const { state, isGm, plays } = useTable();
  const amended = use(AmendedEntry);

  const throwsFor = (other: CharacterView | undefined) =>
    other?.control !== undefined && isWhole(other) && plays(other.control.controllerId);
  const all = [
    ...plannedFields(slots, command),
    ...(amended ? rolledFields(amended.command, amended.rolls, command) : []),
  ];
  const fields = new Map<string, DieField>();
  for (const field of isGm || state.settings.handDice ? all : []) {
    const id = `${keyOf(field, command)} ${field.nth}`;
    if (throwsFor(state.characters[field.roller]) || plays(field.roller))
      fields.set(id, { ...field, label: fields.get(id)?.label ?? field.label });
  }
  const newcomers = amended
    ? partiesTo(command).filter((id) => !partiesTo(amended.command).includes(id))
    : [];
  const mayWaive = isGm && waivable;
  if (!mayWaive && !fields.size) return null;

  return (
    <>
      {fields.size > 0 && newcomers.length > 0 && (
        <Notice role="status" tone="blue" icon="die">
          A die belongs to whoever rolls it, so any that the server rolls for{' '}
          {listed(newcomers.map((id) => nameOf(state, id)))} will be new.
        </Notice>
      )}
      <Disclosure
        summary={mayWaive ? 'Physical dice and waivers' : 'Physical dice'}
        startOpen={force === true || given(dice) !== undefined}
      >
        {fields.size > 0 && (
          <>
            <p className="hint">Type the face that you threw. The server rolls any that you leave blank.</p>
            <div className="columns">
              {[...fields].map(([id, field]) => {
                const { name, label, roller, nth, rolled } = field;
                const key = keyOf(field, command);
                const { low, count } = facesOf(name);
                const whose =
                  roller === command.characterId ? capitalise(label) : `${nameOf(state, roller)}’s ${label}`;
                return (
                  <OptionalStepper
                    key={id}
                    label={`${whose} die${nth > 0 ? ` ${nth + 1}` : ''}`}
                    min={low}
                    max={low + count - 1}
                    placeholder={rolled}
                    value={faceOf(dice, key, nth)}
                    onChange={(face) => onChange({ force, dice: given(withFace(dice, key, nth, face)) })}
                  />
                );
              })}
            </div>
          </>
        )}
        {mayWaive && (
          <Checkbox
            label="Waive the rules"
            hint="Ignores turn order, actions, prerequisites, links and try-again. The story says so."
            checked={force ?? false}
            onChange={(checked) => onChange({ dice: given(dice), force: checked })}
          />
        )}
      </Disclosure>
    </>
  );
}
