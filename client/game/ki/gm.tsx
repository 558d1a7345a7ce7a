import type { KiCap } from '../../../shared/game/client.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { PickOne } from '../../ui/fields/Chips.tsx';
import { TextField } from '../../ui/fields/fields.tsx';
import { Stepper } from '../../ui/fields/Stepper.tsx';
import type { FieldsProps } from '../../app/desk/props.ts';

export function AwardFields({ command, change }: FieldsProps<'AwardConviction'>) {
  return (
    <>
      <Stepper
        label="Points"
        min={1}
        max={10}
        value={command.points}
        onChange={(points) => change({ points })}
      />
      <TextField
        label="What for?"
        limit={LIMITS.noteLength}
        value={command.note ?? ''}
        onChange={(note) => change({ note: note.trim() ? note : undefined })}
      />
    </>
  );
}

export function TriesFields({ command, change }: FieldsProps<'GrantKiTries'>) {
  return (
    <Stepper label="Tries" min={1} max={2} value={command.tries} onChange={(tries) => change({ tries })} />
  );
}

export const FIRST_CAP: KiCap = { cost: 30, mode: 'refuse', reason: '' };

const MODES = [
  { value: 'refuse', label: 'Refused' },
  { value: 'risk', label: 'Allowed, at a risk' },
  { value: 'none', label: 'Allowed: no cap' },
] as const;

export function CapFields({ command: { cap }, change }: FieldsProps<'CapTechniques'>) {
  return (
    <>
      <PickOne
        label="A costly technique is"
        options={MODES}
        value={cap?.mode ?? 'none'}
        onChange={(mode) => change({ cap: mode === 'none' ? null : { ...(cap ?? FIRST_CAP), mode } })}
      />
      {cap && (
        <>
          <Stepper
            label="Above this Ki cost"
            min={0}
            max={100_000}
            step={5}
            value={cap.cost}
            onChange={(cost) => change({ cap: { ...cap, cost } })}
          />
          <TextField
            label={cap.mode === 'risk' ? 'The risk' : 'The reason'}
            hint="The player reads this."
            required
            limit={LIMITS.noteLength}
            value={cap.reason}
            onChange={(reason) => change({ cap: { ...cap, reason } })}
          />
        </>
      )}
    </>
  );
}

export function RanksFields({ command, change }: FieldsProps<'SpendRanksOnResilience'>) {
  return (
    <Stepper
      label="Ranks on Resilience"
      min={0}
      max={200}
      value={command.ranks}
      onChange={(ranks) => change({ ranks })}
    />
  );
}
